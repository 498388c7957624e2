package game

import "testing"

func BenchmarkSolveVanishing(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		solve(Vanishing, allHistories, historyIndex)
	}
}
