package commands

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

func TestAFloodOfFilesCrowdsOutNobodyElse(t *testing.T) {
	type sender struct {
		server id.Guild
		member game.PlayerID
	}
	for name, c := range map[string]struct {
		flood func(n int) sender
		other sender
	}{
		"one member, and another server":       {func(int) sender { return sender{1, 1} }, sender{2, 2}},
		"one member, and another of theirs":    {func(int) sender { return sender{1, 1} }, sender{1, 2}},
		"one member in many servers":           {func(n int) sender { return sender{id.Guild(n + 1), 1} }, sender{1, 2}},
		"a server's crowd, and another server": {func(n int) sender { return sender{1, game.PlayerID(n + 10)} }, sender{2, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				l := newLanes()
				var flood sync.WaitGroup
				for n := range 50 {
					from := c.flood(n)
					flood.Go(func() { _ = l.within(files, from.server, from.member, func() { time.Sleep(2 * time.Second) }) })
					time.Sleep(100 * time.Millisecond)
					if asked := time.Now(); l.within(files, c.other.server, c.other.member, func() {}) != nil || time.Since(asked) > 0 {
						t.Errorf("the export after file %d was held up", n+1)
					}
				}
				flood.Wait()
				if len(l.shares) > 0 || len(l.all[files]) > 0 {
					t.Errorf("%d shares and %d places are left over", len(l.shares), len(l.all[files]))
				}
			})
		})
	}
}

func TestAMembersSecondFileWaitsItsTurnForAWhile(t *testing.T) {
	for first, want := range map[time.Duration]bool{laneWait / 2: true, 2 * laneWait: false} {
		synctest.Test(t, func(t *testing.T) {
			l := newLanes()
			go func() { _ = l.within(files, 1, 1, func() { time.Sleep(first) }) }()
			synctest.Wait()
			ran := false
			if got := l.within(files, 1, 1, func() { ran = true }) == nil; got != want || ran != want {
				t.Errorf("behind a file that takes %v: got a turn %v, ran %v", first, got, ran)
			}
			time.Sleep(first)
		})
	}
}
