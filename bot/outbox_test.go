package bot

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const posting = `POST /channels/\d+/messages$`

func (s *stage) queue(p model.Job) error {
	return s.host.Outbox.QueueJob(s.ctx, p)
}

// queueBoard queues a post of the match's board.
func (s *stage) queueBoard(t liveMatch) {
	s.Helper()
	s.persist(func() error { return s.queue(model.BoardPost(t.match)) })
}

func (s *stage) awaitEmptyOutbox() {
	s.Helper()
	s.await("an empty outbox", func() bool {
		waiting, err := s.host.Outbox.CountPosts(s.ctx)
		return err == nil && waiting == 0
	})
}

func (s *stage) expectPosts(t liveMatch, attempts, seen int) []time.Time {
	s.Helper()
	s.awaitEmptyOutbox()
	times := s.requests("POST /channels/" + t.ID + "/messages$")
	unsettled := s.timesLogged("cannot store") // On a busy machine, each costs one more attempt.
	if got := len(t.alice.Messages()); len(times) < attempts || len(times) > attempts+unsettled || got != seen {
		s.Fatalf("%d attempts left %d messages, want %d and %d", len(times), got, attempts, seen)
	}
	return times
}

func TestAPostIsRetriedAfterAPauseAndAppearsOnce(t *testing.T) {
	t.Parallel()
	const limited = http.StatusTooManyRequests
	for name, fault := range map[string]fakediscord.Fault{
		"429":          {Status: limited, RetryAfter: 1800 * time.Millisecond},
		"429 global":   {Status: limited, RetryAfter: 1800 * time.Millisecond, Global: true},
		"429 not JSON": {Status: limited, RetryAfter: 2 * time.Second, NotJSON: true},
		"429 no time":  {Status: limited},
		"500":          {Status: http.StatusInternalServerError},
		"502":          {Status: http.StatusBadGateway, NotJSON: true},
		"503":          {Status: http.StatusServiceUnavailable},
		"lost answer":  {Lose: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			m := s.startMatch(s.general())
			fault.Route = posting
			s.inject(fault)
			s.queueBoard(m)
			s.connect()
			times := s.expectPosts(m, 2, 1)
			s.expectPause(times[0], times[1], max(time.Second, fault.RetryAfter))
		})
	}
}

func TestNothingIsSentAfterA401AndNothingIsLost(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	refused, other := s.startMatch(s.general()), s.startMatch(s.Server("club").Channel("other"))
	s.inject(fakediscord.Fault{Route: posting, Status: http.StatusUnauthorized})
	s.queueBoard(refused)
	s.connect()
	s.awaitLogged("rejected DISCORD_TOKEN", 1)
	s.queueBoard(other)
	s.skipped.Add(int64(10 * time.Minute))
	time.Sleep(10 * s.timing.tick)
	if sent := len(s.requests(posting)); sent != 1 {
		t.Fatalf("%d requests, want only the one that was refused", sent)
	}
	s.skipped.Add(int64(time.Hour))
	s.expectPosts(refused, 2, 1)
	s.expectPosts(other, 1, 1)
}

func TestAPostThatWasBeingSentAtAKillGoesAtOnce(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	m := s.startMatch(s.general())
	s.queueBoard(m)
	s.must(s.db.InTx(s.ctx, 0, func(tx *store.Tx) error {
		due, err := tx.DueJobs(id.Shard{Count: 1}, s.now(), 1)
		s.must(err)
		taken, err := tx.TakeJob(due[0], s.now().Add(time.Hour))
		if !taken {
			t.Error("the post was not taken")
		}
		return err
	}))
	s.connect()
	s.expectPosts(m, 1, 1)
}

func (s *stage) expectPause(from, to time.Time, least time.Duration) {
	s.Helper()
	if pause := to.Sub(from); pause < least-time.Millisecond { // The database keeps milliseconds.
		s.Errorf("paused for %v, want at least %v", pause, least)
	}
}

func TestAUsedUpRouteIsLeftAloneUntilItResets(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	m := s.startMatch(s.general())
	s.inject(fakediscord.Fault{Route: posting, Remaining: 0, ResetAfter: 1500 * time.Millisecond})
	s.queueBoard(m)
	s.queueBoard(m)
	s.connect()
	times := s.expectPosts(m, 2, 2)
	s.expectPause(times[0], times[1], 1500*time.Millisecond)
}

func TestALimitOnOneRouteHoldsUpNoOther(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	limited, other := s.startMatch(s.general()), s.startMatch(s.Server("club").Channel("other"))
	s.inject(fakediscord.Fault{Route: posting, Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
	s.queueBoard(limited)
	s.connect()
	s.awaitLogged("cannot send a job", 1)
	s.queueBoard(other)
	s.await("the other post", func() bool { return len(other.alice.Messages()) == 1 })
}

func TestAGlobalLimitHoldsUpEveryPostButNoAnswer(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]fakediscord.Fault{"from Discord": {Global: true}, "from a proxy": {NotJSON: true}} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			limited, other := s.startMatch(s.general()), s.startMatch(s.Server("club").Channel("other"))
			fault.Route, fault.Status, fault.RetryAfter = posting, http.StatusTooManyRequests, 2*time.Second
			s.inject(fault)
			s.queueBoard(limited)
			s.connect()
			s.awaitLogged("cannot send a job", 1)
			s.queueBoard(other)
			held := s.expectPosts(other, 1, 1)
			s.expectPause(s.requests(posting)[0], held[0], fault.RetryAfter)

			fault.RetryAfter = time.Hour
			s.inject(fault)
			s.queueBoard(limited)
			s.awaitLogged("cannot send a job", 2)
			s.slash(other.alice, "/help")
		})
	}
}

func TestAForbiddenPostIsDroppedAndTheChannelPlaysOn(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	m := s.startMatch(s.general())
	m.DenyBot(fakediscord.SendMessages)
	s.queueBoard(m)
	s.connect()
	s.expectPosts(m, 1, 0)

	m.DenyBot(0)
	s.queueBoard(m)
	s.expectPosts(m, 2, 1)
	s.playsOn(m)
}

func TestAChannelThatIsGoneIsClosed(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	m := s.startMatch(s.general())
	s.queueBoard(m)
	s.queueBoard(m)
	m.Delete() // Before the bot can hear of it.
	s.connect()
	s.expectPosts(m, 1, 0)
	s.await("the end of its match", func() bool { return s.over(m) })
}

func TestAutoModGetsOneMoreTryWithoutMembersText(t *testing.T) {
	blocked := fakediscord.Fault{Route: "/threads$", Status: http.StatusBadRequest, Code: discord.BlockedTitle}
	s := newStage(t, fakediscord.Options{})
	s.inject(blocked)
	_, err := s.host.Matches.Challenge(s.ctx, s.call("alice", s.general()), host.Challenge{Clock: day, Thread: true})
	s.must(err)
	s.connect()
	s.awaitEmptyOutbox()
	if channels := s.Server("club").Channels(); len(channels) != 2 || strings.Contains(channels[1].Name, "alice") {
		t.Fatalf("want a thread without the member's name, got %q", channels[len(channels)-1].Name)
	}

	blocked.Route, blocked.Code, blocked.Times = posting, discord.BlockedText, 100
	s.inject(blocked)
	m := s.startMatch(s.Server("club").Channel("strict"))
	s.queueBoard(m)
	s.expectPosts(m, 2, 0)
}

func TestABrokenPostHoldsUpNoOther(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	m := s.startMatch(s.general())
	guild, channel := m.match.Guild, m.match.Channel
	s.must(s.queue(model.Job{Guild: guild, Channel: channel + 1, Kind: model.PostBoard, Match: m.match.ID + 1}))
	s.must(s.queue(model.Job{Guild: guild, Channel: channel, Kind: model.PostRoster})) // Of no event.
	s.queueBoard(m)
	s.connect()
	s.await("the sound post", func() bool { return len(m.alice.Messages()) == 1 })
}

func TestRequestsStayUnderTheGlobalLimit(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ shards, limit int }{"alone": {1, 50}, "one of five processes": {5, 10}} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{Shards: c.shards})
			s.config.ShardCount, s.config.ShardIDs = c.shards, []int{0}
			m := s.startMatch(s.general())
			for n := range 2 * c.limit {
				post := model.BoardPost(m.match)
				post.Channel = id.Channel(number(m.Server.Channel(fmt.Sprint(n)).ID))
				s.must(s.queue(post))
			}
			s.connect()
			s.awaitEmptyOutbox()
			times := s.requests(".")
			for n := c.limit; n < len(times) && !t.Failed(); n++ {
				s.expectPause(times[n-c.limit], times[n], time.Second)
			}
		})
	}
}
