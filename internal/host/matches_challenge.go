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

// Challenge starts a casual match. One for a new thread is announced through the outbox.
func (svc MatchService) Challenge(ctx context.Context, call Call, c Challenge) (model.StartedMatch, error) {
	return change(ctx, svc.host, call, func(w *work) (model.StartedMatch, error) {
		rules, err := c.match(call.By.ID, w.now)
		if err != nil {
			return model.StartedMatch{}, err
		}
		m := model.Match{Match: rules, Guild: call.Guild, Channel: call.Channel, Parent: call.Parent}
		people := []model.Person{call.By}
		if betweenPeople(m) {
			people = append(people, c.Opponent)
		}
		if err := w.saveNames(call, people...); err != nil {
			return model.StartedMatch{}, err
		}
		if c.Thread {
			return w.startMatchInNewThread(call, m)
		}
		return w.startMatch(call, m)
	})
}

func (c Challenge) match(challenger game.PlayerID, now time.Time) (m game.Match, err error) {
	if c.Level != "" {
		m, err = game.ChallengeComputer(challenger, c.Opponent.ID, c.Level, c.Clock, now)
	} else {
		m, err = game.Challenge(challenger, c.Opponent.ID, c.Clock, now)
	}
	m.Variant, m.BestOf = c.Variant, c.BestOf
	return m, err
}

func (w *work) startMatchInNewThread(call Call, m model.Match) (model.StartedMatch, error) {
	m.Channel = 0 // Until the outbox has opened the thread.
	m.Parent = call.Channel
	started, err := w.startMatch(call, m)
	if err != nil {
		return model.StartedMatch{}, err
	}
	starter := model.Job{Channel: call.Channel, Kind: model.PostStarter, Match: started.ID, Quiet: !started.Ping}
	return started, w.queue(starter)
}

// SeatComputer lets the maker of an open challenge play the computer instead.
func (svc MatchService) SeatComputer(
	ctx context.Context, call Call, match id.Match, computer game.PlayerID, level game.Level,
) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchByID(w.tx, call.Guild, match)
		if err != nil {
			return m, err
		}
		m.Match, err = m.SeatComputer(call.By.ID, computer, level, w.now)
		if err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		if err := w.claimChannel(m); err != nil {
			return m, err
		}
		m.Match, err = w.playComputer(m.Match)
		if err != nil {
			return m, err
		}
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

// Rematch starts the one match that may follow another.
func (svc MatchService) Rematch(ctx context.Context, call Call, after id.Match) (model.StartedMatch, error) {
	return change(ctx, svc.host, call, func(w *work) (model.StartedMatch, error) {
		last, err := matchByID(w.tx, call.Guild, after)
		if err != nil {
			return model.StartedMatch{}, err
		}
		return w.startRematch(call, last)
	})
}

func (w *work) startRematch(call Call, last model.Match) (model.StartedMatch, error) {
	next, err := last.Rematch(call.By.ID, w.now)
	if err != nil {
		return model.StartedMatch{}, model.MatchError{Match: last, Err: err}
	}
	if model.AnyErased(next.X, next.O) {
		return model.StartedMatch{}, model.ErrOpponentGone
	}

	existing, err := w.tx.RematchOf(last.ID)
	switch {
	case errors.Is(err, store.ErrNotFound):
	case err != nil:
		return model.StartedMatch{}, err
	case existing.Dropped(): // Nothing came of it, so the earlier button works again.
		return w.startRematch(call, existing)
	default:
		return model.StartedMatch{}, model.MatchError{Match: existing, Err: model.ErrRematched}
	}

	if err := w.saveNames(call, call.By); err != nil {
		return model.StartedMatch{}, err
	}
	m := successorOf(last)
	m.Match, err = w.playComputer(next)
	if err != nil {
		return model.StartedMatch{}, err
	}
	return w.startMatch(call, m)
}

// startMatch stores a new match, unless the place, the channel or the caller has no room for it.
func (w *work) startMatch(call Call, m model.Match) (model.StartedMatch, error) {
	if call.ForcedPrivate && m.Computer == game.Empty {
		return model.StartedMatch{}, model.ErrPrivateAnswers
	}
	if !call.Place.HasBot() {
		m.StartedWithoutBot = true
		m.Locale = cmp.Or(call.Locale, "en-US")
	}
	if err := w.claimChannel(m); err != nil {
		return model.StartedMatch{}, err
	}
	if err := w.checkAllowance(call.By.ID, m.Match); err != nil {
		return model.StartedMatch{}, err
	}
	ping, err := w.mayPing(m)
	if err != nil {
		return model.StartedMatch{}, err
	}
	err = w.tx.AddMatch(&m)
	return model.StartedMatch{Match: m, Ping: ping}, err
}

// claimChannel makes room for a match in its channel, or refuses it if it would get in the way of another.
func (w *work) claimChannel(m model.Match) error {
	if m.Channel == 0 { // It gets a thread of its own.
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
	if err != nil {
		return ignoreNotFound(err)
	}
	return w.takeOverChannel(other)
}

// checkOneComputer allows a member one game against the computer in a channel, so that /move has one meaning.
func (w *work) checkOneComputer(m model.Match) error {
	own, err := w.tx.LiveMatchesOf(w.guild, m.Player(m.Computer.Opponent()))
	if err != nil {
		return err
	}
	if other, found := computerMatchIn(m.Channel, own); found {
		return model.MatchError{Match: other, Err: model.ErrBusyComputer}
	}
	return nil
}

// mayPing spares an opponent who has just ignored this challenger. A challenge
// that was withdrawn counts too, or withdrawing would be a way to ping without end.
// One that stood for its whole time does not: its ping is long past.
func (w *work) mayPing(m model.Match) (bool, error) {
	if !betweenPeople(m) {
		return false, nil
	}
	last, err := w.tx.LatestBetween(w.guild, m.X, m.O, w.now.Add(-quietPeriod))
	if errors.Is(err, store.ErrNotFound) {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	ignored := last.Unanswered() && last.Player(last.Challenger) == m.Player(m.Challenger)
	stoodItsTime := last.Ended.Sub(last.Started) >= game.ChallengeWindow
	return !ignored || stoodItsTime, nil
}
