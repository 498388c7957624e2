//go:build unix

package commands

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"tictactoe/internal/host"
	"tictactoe/internal/store/storetest"
)

// results fills event 1 up to some number of results, each with a new player as X.
const results = `
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d) SELECT i FROM n;
INSERT INTO entrants (event_id, number, player, seed, first_round, withdrawn) SELECT 1, i + 1, i + 100, i + 1, 0, FALSE FROM n;
INSERT INTO pairings (event_id, number, round, first_player, second_player, first_forfeited, second_forfeited,
	first_choice, second_choice, phase, hold, deadline, reports) SELECT 1, i, 0, i + 100, 3, FALSE, FALSE, '', '', 'closed', '', 0, 0 FROM n;
INSERT INTO games SELECT 1, i, 1, i + 100, 3, 0, 1, 0, 'XOX/XOO/OXX', 1, FALSE FROM n;`

func drawBetween(x, o int) string {
	return fmt.Sprintf(`"type":2,"data":{"name":"result","options":[{"name":"x","value":"%d"},{"name":"o","value":"%d"},
		{"name":"row1","value":"XOX"},{"name":"row2","value":"XOO"},{"name":"row3","value":"OXX"}],
		"resolved":{"users":{"%[1]d":{"id":"%[1]d","username":"member%[1]d"},"%[2]d":{"id":"%[2]d","username":"member%[2]d"}}}}`, x, o)
}

// A meter counts the CPU time of interactions, since the wait for the disk would hide their cost.
type meter struct {
	*rig
	used time.Duration
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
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

func TestTheBenchmarksResultsFitTheSchema(t *testing.T) {
	address := storetest.SQLite(t)
	newRig(t, address).send(t, 1, drawBetween(2, 3), time.Now())
	storetest.Exec(t, address, fmt.Sprintf(results, 10))
}

// BenchmarkEventResult posts a result in an event that has few, and in one that is nearly full.
func BenchmarkEventResult(b *testing.B) {
	for _, size := range []int{20, 9950} {
		address := storetest.SQLite(b)
		m := &meter{rig: newRig(b, address)}
		m.do(b, 1, drawBetween(2, 3))
		storetest.Exec(b, address, fmt.Sprintf(results, size))
		m.run(b, fmt.Sprint("results=", size), func(b *testing.B, n int) {
			m.do(b, 1, drawBetween(2, 3))
			if n%10 == 9 {
				storetest.Exec(b, address, fmt.Sprintf("DELETE FROM pairings WHERE number > %d; DELETE FROM games WHERE pairing > %[1]d", size))
			}
		})
	}
}

// BenchmarkEventPress has a player change their choice, in the first and the last round of a Swiss of 256.
func BenchmarkEventPress(b *testing.B) {
	address := storetest.SQLite(b)
	m := &meter{rig: newRig(b, address)}
	m.do(b, 1, typed("tournament", `{"name":"create","type":1,"options":[{"name":"name","value":"Cup"}]}`))
	for player := range 256 {
		m.do(b, 2+player, clicked("join:1"))
	}
	m.do(b, 1, typed("tournament", `{"name":"start","type":1}`))

	for round := 1; round <= 8; round++ {
		e, err := m.host.Events.Find(b.Context(), host.Call{Guild: 1}, host.EventRef{ID: 1})
		if err != nil {
			b.Fatal(err)
		}
		pairings := e.RoundPairings(round)
		storetest.Exec(b, address, "UPDATE pairings SET thread_id = 1000 + number; DELETE FROM outbox")
		if round == 1 || round == 8 {
			m.run(b, fmt.Sprint("round=", round), func(b *testing.B, n int) {
				p, choice := pairings[n%len(pairings)], []string{"ready", "elsewhere"}[n/len(pairings)%2]
				m.do(b, int(p.First), clicked(fmt.Sprintf("%s:1:%d", choice, p.Number)))
			})
		}
		for _, p := range pairings {
			m.do(b, 1, drawBetween(int(p.First), int(p.Second)))
			m.do(b, 1, drawBetween(int(p.Second), int(p.First)))
		}
	}
}
