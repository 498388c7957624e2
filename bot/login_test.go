package bot

import (
	"log/slog"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tictactoe/internal/checkup"
	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/host"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
)

func TestIdentifiesOfOneBucketAreSpacedOut(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 6, MaxConcurrency: 2})
	s.timing.loginGap = 400 * time.Millisecond
	began := time.Now()
	s.start()
	s.awaitLogged("msg=connected", 6)
	s.checkLoginsTookTurns(began, 2)
}

// checkLoginsTookTurns counts from the start, since an identify that is noted late seems too close to the next.
func (s *stage) checkLoginsTookTurns(began time.Time, buckets int) {
	due := make([]time.Duration, buckets)
	for _, i := range s.Log().Identifies {
		bucket := i.Shard % buckets
		if after := i.At.Sub(began); after < due[bucket] {
			s.Errorf("shard %d identified after %v, but its turn came after %v", i.Shard, after, due[bucket])
		}
		due[bucket] += s.timing.loginGap - time.Millisecond // The database keeps milliseconds.
	}
}

func TestBucketsDoNotWaitForEachOther(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 4, MaxConcurrency: 2})
	s.timing.loginGap = time.Hour
	s.start()
	s.awaitLogged("msg=connected", 2)
	s.stop()
	if got := s.Log().Identifies; len(got) != 2 || got[0].Shard%2 == got[1].Shard%2 {
		t.Errorf("identifies: %v, want one for each bucket", got)
	}
}

func TestIdentifiesBackOff(t *testing.T) {
	t.Parallel()
	const failures = 4
	for name, arrange := range map[string]func(*stage){
		"when refused": func(s *stage) {
			s.DisruptHandshakes(failures, handshakeFault{Fault: fakediscord.InvalidSession})
			s.connect()
		},
		"when sessions do not last": func(s *stage) {
			s.connect()
			for n := range failures {
				s.Disrupt(fakediscord.InvalidSession)
				s.awaitLogged("msg=connected", n+2)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			s.timing.firstRetry = 100 * time.Millisecond
			arrange(s)
			identifies := s.Log().Identifies
			for n := range failures {
				least := s.timing.firstRetry << n * 3 / 4 // Less the jitter.
				if pause := identifies[n+1].At.Sub(identifies[n].At); pause < least {
					t.Errorf("pause %d was %v, want at least %v", n+1, pause, least)
				}
			}
		})
	}
}

func TestTheLastIdentifiesOfTheDayStayUnused(t *testing.T) {
	s := newStage(t, fakediscord.Options{DailyIdentifies: checkup.LoginReserve + 1})
	s.connect()
	s.Disrupt(fakediscord.InvalidSession)
	s.awaitLogged("logins are nearly used up", 1)
	time.Sleep(4 * s.timing.tick) // Room for an identify that must not come.
	s.stop()
	if got := len(s.Log().Identifies); got != 1 {
		t.Errorf("%d identifies, want 1", got)
	}
}

func TestProcessesTakeTurnsToLogIn(t *testing.T) {
	t.Parallel()
	storetest.Each(t, takeTurnsToLogIn)
}

func takeTurnsToLogIn(t *testing.T, kind storetest.Kind) {
	s, address := newStage(t, fakediscord.Options{Shards: 3}), kind(t)
	s.timing.loginGap = 400 * time.Millisecond
	var hosts []*host.Host
	for range 3 { // All are ready first, so that only the turns can keep them apart.
		db, err := store.Open(s.ctx, address)
		s.must(err)
		t.Cleanup(func() { db.Close() })
		hosts = append(hosts, host.New(db, s.now))
	}
	began := time.Now()
	for shard, h := range hosts {
		c, log := s.config, slog.New(slog.DiscardHandler)
		c.ShardCount, c.ShardIDs = 3, []int{shard}
		var process errgroup.Group
		process.Go(func() error { return run(t.Context(), c, h, log, s.timing) })
		t.Cleanup(func() { s.must(process.Wait()) })
	}
	s.must(s.WaitConnected(s.ctx, 3))
	s.checkLoginsTookTurns(began, 1)
}

func TestARestartDoesNotWaitForItsOwnTurn(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	for _, step := range []struct {
		shard int
		want  bool
	}{{1, true}, {2, false}, {1, true}} {
		if held, err := s.host.Upkeep.HoldLogins(s.ctx, 0, step.shard, time.Minute); err != nil || held != step.want {
			t.Errorf("shard %d: held = %v, %v", step.shard, held, err)
		}
	}
}
