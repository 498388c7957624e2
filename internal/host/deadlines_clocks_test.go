package host

import (
	"errors"
	"testing"

	"tictactoe/internal/id"
)

func TestAClockRunsOnlyOnceItsDeadlinesAreExtended(t *testing.T) {
	const ours, theirs id.Guild = 0, 1 << 22
	shard, resumes := id.Shard{Count: 2}, 0
	var c shardClocks
	start := func(during func() error) bool {
		_ = c.start(shard, func() error { resumes++; return during() })
		return c.running(ours)
	}
	succeed := func() error { return nil }

	if start(func() error { return errors.New("no database") }) {
		t.Error("it runs after a resume that failed")
	}
	if start(func() error { c.stopAll(); return nil }) {
		t.Error("it runs after an outage in the middle of its resume")
	}
	if !start(succeed) || c.running(theirs) {
		t.Error("want this shard's clock running, and no other")
	}
	start(succeed)
	if resumes != 3 {
		t.Errorf("%d resumes, want none for a clock that runs", resumes)
	}
	c.stop(shard)
	if c.running(ours) {
		t.Error("it runs after being stopped")
	}
}
