package bot

import (
	"testing"
	"time"

	"tictactoe/internal/demo/fakediscord"
)

// awaitTimeOut lets the days pass until the channel is told that its match is over.
func (s *stage) awaitTimeOut(t liveMatch) {
	s.Helper()
	s.await("the time-out", func() bool { s.skip(day); return s.over(t) })
	s.await("its announcement", func() bool { return len(t.alice.Messages()) > 0 })
}

// awaitRounds returns after a whole round of the match's shard that began after the call.
// It posts the board, which restarts the clock of the match.
func (s *stage) awaitRounds(t liveMatch) {
	s.Helper()
	for range 2 {
		s.queueBoard(t)
		s.awaitEmptyOutbox()
	}
}

func TestNobodyLosesOnTimeToASilentGateway(t *testing.T) {
	s := newStage(t, fakediscord.Options{Heartbeat: time.Hour})
	s.timing.patience = time.Second
	m := s.startMatch(s.general())
	s.connect()
	s.awaitRounds(m)

	s.Disrupt(fakediscord.Silence)
	s.skip(2 * day)
	s.await("the time to be given back", func() bool { return s.live(m).Deadline.After(s.now()) })
	s.playsOn(m)
}

func TestNobodyLosesOnTimeWhileDisconnected(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	m, other := s.startMatch(s.general()), s.startMatch(s.Server("club").Channel("other"))
	s.connect()
	s.awaitRounds(other)

	identify := s.inject(fakediscord.Fault{Route: "GET /gateway/bot", Hold: true})
	s.Disrupt(fakediscord.InvalidSession)
	s.must(identify.Wait(s.ctx))
	s.skip(2 * day)
	identify.Release()
	s.awaitRounds(other)
	s.playsOn(m)
}

func TestNobodyLosesOnTimeToAStall(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	s.timing.stall = 0 // Every wait is one.
	m, other := s.startMatch(s.general()), s.startMatch(s.Server("club").Channel("other"))
	s.connect()
	s.awaitRounds(other)
	s.skip(2 * day)
	s.awaitRounds(other)
	s.playsOn(m)
}

func TestNobodyLosesOnTimeWhileTheirServerIsAway(t *testing.T) {
	t.Parallel()
	for name, arrange := range map[string]func(*stage, *fakediscord.Server){
		"outage":                func(s *stage, club *fakediscord.Server) { s.connect(); club.BeginOutage() },
		"removal":               func(s *stage, club *fakediscord.Server) { s.connect(); club.RemoveBot() },
		"removal while offline": func(s *stage, club *fakediscord.Server) { club.RemoveBot(); s.connect() },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			m, elsewhere := s.startMatch(s.general()), s.startMatch(s.Server("elsewhere").Channel("general"))
			arrange(s, m.Server)
			s.slash(s.Member("carol").In(elsewhere.Server.Channel("other")), "/help") // So the news has arrived.
			s.awaitRounds(elsewhere)
			s.skip(2 * day)
			s.awaitTimeOut(elsewhere)
			s.awaitRounds(elsewhere)

			m.Server.Restore()
			s.await("the time to be given back", func() bool { return s.live(m).Deadline.After(s.now()) })
			s.playsOn(m)
		})
	}
}

func TestDeletingAChannelEndsItsMatch(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	matches := []liveMatch{s.startMatch(s.general()), s.startMatch(s.Server("club").Channel("other").Thread("side"))}
	s.connect()
	for _, m := range matches {
		m.Delete()
		s.await("the end of the match in "+m.Name, func() bool { return s.over(m) })
	}
}
