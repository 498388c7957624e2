//go:build unix

package commands

import (
	"fmt"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

// earlierGames gives event 1 some number of drawn games, after those of its start.
const earlierGames = `
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 129 UNION ALL SELECT i + 1 FROM n WHERE i < %d) SELECT i FROM n;
INSERT INTO pairings (event_id, number, round, first_player, second_player, first_forfeited, second_forfeited,
	first_choice, second_choice, phase, hold, deadline, reports) SELECT 1, i, 0, 2, 3, FALSE, FALSE, '', '', 'closed', '', 0, 0 FROM n;
INSERT INTO games SELECT 1, i, 1, 2, 3, 0, 1, i, '', 0, FALSE FROM n;`

// A meter counts the CPU time of interactions, since the wait for the disk would hide their cost.
type meter struct {
	*rig
	used time.Duration
}

func (m *meter) do(b *testing.B, member int, fields string) {
	before := cpuTime(b)
	if outcome, calls := m.send(b, member, fields, time.Now()); outcome != "answered" {
		b.Fatal(outcome, calls)
	}
	m.used += cpuTime(b) - before
}

func (m *meter) run(b *testing.B, name string, step func(b *testing.B, n int)) {
	b.Run(name, func(b *testing.B) {
		m.used = 0
		for n := 0; b.Loop(); n++ {
			step(b, n)
		}
		b.ReportMetric(float64(m.used)/float64(b.N), "cpu-ns/op")
		b.ReportMetric(0, "ns/op")
	})
}

// fullArena starts an arena of 256, with a game at each of its tables.
func fullArena(b *testing.B, games int) *meter {
	address := storetest.SQLite(b)
	m := &meter{rig: newRig(b, address)}
	m.do(b, 1, typed("tournament", `{"name":"create","type":1,"options":[{"name":"name","value":"Night"},{"name":"format","value":"arena"}]}`))
	for player := range 256 {
		m.do(b, 2+player, clicked("join:1"))
	}
	m.do(b, 1, typed("tournament", `{"name":"start","type":1}`))
	for thread := id.Channel(1001); ; thread++ {
		storetest.Exec(b, address, fmt.Sprintf("DELETE FROM outbox WHERE kind <> '%s'", model.JobMakeThread))
		jobs, err := m.host.Outbox.DueJobs(b.Context(), id.Shard{Count: 1}, 1)
		if err == nil && len(jobs) > 0 {
			err = m.host.Outbox.FinishJob(b.Context(), jobs[0], host.ThreadMade(thread))
		}
		if err != nil {
			b.Fatal(err)
		}
		if len(jobs) == 0 {
			break
		}
	}
	storetest.Exec(b, address, fmt.Sprintf(earlierGames, games))
	return m
}

// BenchmarkArenaGame plays games of five moves in a full arena, early and late. It has games for 128 runs.
func BenchmarkArenaGame(b *testing.B) {
	for _, games := range []int{200, 90_000} {
		m := fullArena(b, games)
		m.run(b, fmt.Sprint("games=", games), func(b *testing.B, n int) {
			for moves, square := range []game.Square{game.A1, game.A2, game.B1, game.B2, game.C1} {
				m.do(b, 2+2*n+moves%2, clicked(fmt.Sprintf("move:%d:%d:%d", n+1, moves, square.Index())))
			}
		})
	}
}
