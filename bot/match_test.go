package bot

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"tictactoe/game"
	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const day = 24 * time.Hour

// A liveMatch is a channel in which alice and bob play, and their match.
type liveMatch struct {
	*fakediscord.Channel
	alice, bob fakediscord.Client
	match      model.Match
}

// startMatch starts a match without going through Discord: alice has A1, bob B2, and alice has a day to move.
func (s *stage) startMatch(channel *fakediscord.Channel) liveMatch {
	s.Helper()
	t := liveMatch{Channel: channel, alice: s.Member("alice").In(channel), bob: s.Member("bob").In(channel)}
	bob := s.call("bob", channel).By
	_, err := s.host.Matches.Challenge(s.ctx, s.call("alice", channel), host.Challenge{Opponent: bob, Clock: day})
	s.must(err)
	for _, move := range [][2]string{{"alice", "A1"}, {"bob", "B2"}} {
		square, err := game.Classic.ParseSquare(move[1])
		s.must(err)
		t.match, err = s.host.Matches.Play(s.ctx, s.call(move[0], channel), host.BoardRef{}, square.Index())
		s.must(err)
	}
	s.must(s.db.InTx(s.ctx, t.match.Guild, func(tx *store.Tx) error { return tx.RemoveJobs(t.match.Channel) })) // The moves' pings.
	return t
}

func (s *stage) general() *fakediscord.Channel { return s.Server("club").Channel("general") }

func (s *stage) call(member string, in *fakediscord.Channel) host.Call {
	return host.Call{
		ID:      id.Interaction(s.calls.Add(1)),
		Guild:   id.Guild(number(in.Server.ID)),
		Channel: id.Channel(number(in.ID)),
		By:      model.Person{ID: game.PlayerID(number(s.Member(member).ID)), Name: member},
	}
}

// playsOn checks that the match is live, takes alice's move, and can be seen.
func (s *stage) playsOn(t liveMatch) {
	s.Helper()
	s.await("alice's move", func() bool {
		s.slash(t.alice, "/move C3")
		return len(s.live(t).Moves) == 3
	})
	s.await("the board", func() bool {
		s.slash(t.bob, "/board")
		return slices.ContainsFunc(t.bob.Messages(), func(m fakediscord.Message) bool {
			_, free := m.Button("C3")
			return len(m.Rows) > 0 && !free
		})
	})
}

// live returns the match, and fails the test if it is over.
func (s *stage) live(t liveMatch) (m model.Match) {
	s.Helper()
	s.persist(func() (err error) {
		m, err = s.host.Matches.Current(s.ctx, host.Call{Channel: t.match.Channel})
		return err
	})
	return m
}

func (s *stage) over(t liveMatch) bool {
	_, err := s.host.Matches.Current(s.ctx, host.Call{Channel: t.match.Channel})
	return errors.Is(err, model.ErrNoMatch)
}

func number(snowflake string) int64 {
	n, _ := strconv.ParseInt(snowflake, 10, 64)
	return n
}
