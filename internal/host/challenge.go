package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// quietPeriod is how long a member who did not accept is spared that challenger's pings.
const quietPeriod = 10 * time.Minute

// A Challenge asks for a casual match.
type Challenge struct {
	Opponent store.Person // Zero for an open seat.
	Level    game.Level   // Set if the opponent is the computer.
	Clock    time.Duration
	Thread   bool // Play in a new thread.
}

// An Opening is a new match, and whether its other player is to be notified.
type Opening struct {
	store.Match
	Ping bool
}

// Challenge starts a match. One for a new thread is announced through the outbox.
func (h *Host) Challenge(ctx context.Context, call Call, c Challenge) (Opening, error) {
	return change(ctx, h, call, func(w *work) (_ Opening, err error) {
		m := store.Match{Guild: call.Guild, Channel: call.Channel, Parent: call.Parent}
		if c.Level != "" {
			m.Match, err = game.ChallengeComputer(call.By.ID, c.Opponent.ID, c.Level, c.Clock, w.now)
		} else {
			m.Match, err = game.Challenge(call.By.ID, c.Opponent.ID, c.Clock, w.now)
		}
		if err != nil {
			return Opening{}, err
		}
		people := []store.Person{call.By}
		if betweenPeople(m) {
			people = append(people, c.Opponent)
		}
		if err := w.meet(call, people...); err != nil {
			return Opening{}, err
		}
		if !c.Thread {
			return w.open(m)
		}

		m.Channel, m.Parent = 0, call.Channel
		opening, err := w.open(m)
		if err != nil {
			return Opening{}, err
		}
		return opening, w.post(store.Post{Channel: call.Channel, Kind: store.PostStarter, Match: opening.ID, Quiet: !opening.Ping})
	})
}

// Rematch starts the one match that may follow another.
func (h *Host) Rematch(ctx context.Context, call Call, after id.Match) (Opening, error) {
	return change(ctx, h, call, func(w *work) (Opening, error) {
		last, err := w.Match(call.Guild, after)
		if err != nil {
			return Opening{}, orElse(err, ErrUnknownMatch)
		}
		next, err := last.Rematch(call.By.ID, w.now)
		if err != nil {
			return Opening{}, MatchError{last, err}
		}
		if Erased(next.X) || Erased(next.O) {
			return Opening{}, ErrOpponentGone
		}
		if started, err := w.RematchOf(after); err == nil {
			return Opening{}, MatchError{started, ErrRematched}
		} else if !errors.Is(err, store.ErrNotFound) {
			return Opening{}, err
		}
		if next, err = next.Reply(dice, w.now); err != nil {
			return Opening{}, err
		}
		return w.open(store.Match{Match: next, Guild: last.Guild, Channel: last.Channel, Parent: last.Parent, RematchOf: after})
	})
}

func (w *work) open(m store.Match) (Opening, error) {
	if err := w.checkFree(m); err != nil {
		return Opening{}, err
	}
	ping, err := w.mayPing(m)
	if err == nil {
		err = w.AddMatch(&m)
	}
	return Opening{m, ping}, err
}

func (w *work) checkFree(m store.Match) error {
	if m.Channel == 0 {
		return nil
	}
	if m.Parent != 0 {
		if err := w.checkUnreserved(m.Channel); err != nil {
			return err
		}
	}
	last, err := w.LatestMatch(m.Channel)
	if err == nil && !last.Over() {
		return MatchError{last, ErrBusy}
	}
	return orElse(err, nil)
}

func betweenPeople(m store.Match) bool { return m.O != game.Nobody && m.Computer == game.Empty }

// mayPing counts a challenge that its maker withdrew as ignored too, or
// withdrawing would be a way to ping without end.
func (w *work) mayPing(m store.Match) (bool, error) {
	if !betweenPeople(m) {
		return false, nil
	}
	last, err := w.LatestBetween(w.guild, m.X, m.O, w.now.Add(-quietPeriod))
	ignored := err == nil && last.Unanswered() && last.Player(last.Challenger) == m.Player(m.Challenger)
	return !ignored, orElse(err, nil)
}
