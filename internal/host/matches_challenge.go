package host

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// quietPeriod is how long a member who did not accept is spared that challenger's pings.
const quietPeriod = 10 * time.Minute

// A Challenge asks for a casual match.
type Challenge struct {
	Opponent model.Person // Zero for an open seat.
	Level    game.Level   // Set if the opponent is the computer.
	Clock    time.Duration
	Variant  game.Variant
	BestOf   int  // 0 for a single game.
	Thread   bool // Play in a new thread.
}

// Challenge starts a match. One for a new thread is announced through the outbox.
func (svc MatchService) Challenge(ctx context.Context, call Call, c Challenge) (model.StartedMatch, error) {
	return change(ctx, svc.host, call, func(w *work) (_ model.StartedMatch, err error) {
		m := model.Match{Guild: call.Guild, Channel: call.Channel, Parent: call.Parent}
		if c.Level != "" {
			m.Match, err = game.ChallengeComputer(call.By.ID, c.Opponent.ID, c.Level, c.Clock, w.now)
		} else {
			m.Match, err = game.Challenge(call.By.ID, c.Opponent.ID, c.Clock, w.now)
		}
		if err != nil {
			return model.StartedMatch{}, err
		}
		m.Variant, m.BestOf = c.Variant, c.BestOf
		people := []model.Person{call.By}
		if betweenPeople(m) {
			people = append(people, c.Opponent)
		}
		if err := w.saveNames(call, people...); err != nil {
			return model.StartedMatch{}, err
		}
		if !c.Thread {
			return w.startMatch(call, m)
		}

		m.Channel, m.Parent = 0, call.Channel
		opening, err := w.startMatch(call, m)
		if err != nil {
			return model.StartedMatch{}, err
		}
		return opening, w.Queue(model.Job{Channel: call.Channel, Kind: model.PostStarter, Match: opening.ID, Quiet: !opening.Ping})
	})
}

// SeatComputer lets the maker of an open challenge play the computer instead.
func (svc MatchService) SeatComputer(ctx context.Context, call Call, match id.Match, computer game.PlayerID, level game.Level) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := w.tx.Match(call.Guild, match)
		if err != nil {
			return m, ifNotFound(err, model.ErrUnknownMatch)
		}
		if m.Match, err = m.SeatComputer(call.By.ID, computer, level, w.now); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		if err := w.checkFree(m); err != nil {
			return m, err
		}
		if m.Match, err = w.playComputer(m.Match); err != nil {
			return m, err
		}
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

// Rematch starts the one match that may follow another.
func (svc MatchService) Rematch(ctx context.Context, call Call, after id.Match) (model.StartedMatch, error) {
	return change(ctx, svc.host, call, func(w *work) (model.StartedMatch, error) {
		last, err := w.tx.Match(call.Guild, after)
		if err != nil {
			return model.StartedMatch{}, ifNotFound(err, model.ErrUnknownMatch)
		}
		return w.rematch(call, last)
	})
}

func (w *work) rematch(call Call, last model.Match) (model.StartedMatch, error) {
	next, err := last.Rematch(call.By.ID, w.now)
	if err != nil {
		return model.StartedMatch{}, model.MatchError{Match: last, Err: err}
	}
	if model.AnyErased(next.X, next.O) {
		return model.StartedMatch{}, model.ErrOpponentGone
	}
	switch started, err := w.tx.RematchOf(last.ID); {
	case err == nil && started.Dropped(): // Nothing came of it, so the earlier button is good again.
		return w.rematch(call, started)
	case err == nil:
		return model.StartedMatch{}, model.MatchError{Match: started, Err: model.ErrRematched}
	case !errors.Is(err, store.ErrNotFound):
		return model.StartedMatch{}, err
	}
	if err := w.saveNames(call, call.By); err != nil {
		return model.StartedMatch{}, err
	}
	m := following(last)
	if m.Match, err = w.playComputer(next); err != nil {
		return model.StartedMatch{}, err
	}
	return w.startMatch(call, m)
}

func (w *work) startMatch(call Call, m model.Match) (model.StartedMatch, error) {
	if call.ForcedPrivate && m.Computer == game.Empty {
		return model.StartedMatch{}, model.ErrPrivateAnswers
	}
	if !call.Place.HasBot() {
		m.Locale = cmp.Or(call.Locale, "en-US")
	}
	if err := w.checkFree(m); err != nil {
		return model.StartedMatch{}, err
	}
	if err := w.checkAllowance(call.By.ID, m.Match); err != nil {
		return model.StartedMatch{}, err
	}
	ping, err := w.mayPing(m)
	if err == nil {
		err = w.tx.AddMatch(&m)
	}
	return model.StartedMatch{Match: m, Ping: ping}, err
}

func (w *work) checkFree(m model.Match) error {
	if m.Channel == 0 {
		return nil
	}
	if m.Parent != 0 {
		if err := w.checkUnreserved(m.Channel); err != nil {
			return err
		}
	}
	if m.Computer != game.Empty {
		return w.checkOneComputer(m)
	}
	other, err := w.tx.LiveMatchIn(m.Channel)
	if err == nil {
		return model.MatchError{Match: other, Err: model.ErrBusy}
	}
	return ignoreNotFound(err)
}

// checkOneComputer allows a member one game against the computer in a channel, so that /move has one meaning.
func (w *work) checkOneComputer(m model.Match) error {
	own, err := w.tx.LiveMatchesOf(w.guild, m.Player(m.Computer.Opponent()))
	for _, other := range own {
		if other.Channel == m.Channel && other.Computer != game.Empty {
			return model.MatchError{Match: other, Err: model.ErrBusyComputer}
		}
	}
	return err
}

func betweenPeople(m model.Match) bool { return m.O != game.Nobody && m.Computer == game.Empty }

// mayPing counts a challenge that its maker withdrew as ignored too, or
// withdrawing would be a way to ping without end.
func (w *work) mayPing(m model.Match) (bool, error) {
	if !betweenPeople(m) {
		return false, nil
	}
	last, err := w.tx.LatestBetween(w.guild, m.X, m.O, w.now.Add(-quietPeriod))
	ignored := err == nil && last.Unanswered() && last.Player(last.Challenger) == m.Player(m.Challenger)
	return !ignored, ignoreNotFound(err)
}
