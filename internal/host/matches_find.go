package host

import (
	"context"
	"errors"
	"slices"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Seen is the board on which a member clicked. The zero value, for a typed
// command, stands for the match that they mean, as it is now.
type BoardRef struct {
	Match id.Match
	Moves int
}

// Current returns the live match that a typed command means.
func (svc MatchService) Current(ctx context.Context, call Call) (model.Match, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Match, error) {
		m, err := matchMeant(tx, call)
		if err == nil && m.Over() {
			return m, model.ErrNoMatch
		}
		return m, err
	})
}

func matchSeen(tx *store.Tx, call Call, seen BoardRef) (model.Match, error) {
	if seen.Match == 0 {
		m, err := matchMeant(tx, call)
		// The command may have been meant for the game before.
		if err == nil && startedByItself(m) && (m.Message == 0 || int64(m.Message) > int64(call.ID)) {
			return m, model.ErrNotShown
		}
		return m, err
	}
	m, err := tx.Match(call.Guild, seen.Match)
	switch {
	case err != nil:
		return m, ifNotFound(err, model.ErrUnknownMatch)
	case m.Over() || len(m.Moves) != seen.Moves:
		return m, model.MatchError{Match: m, Err: model.ErrOutdated}
	}
	return m, nil
}

func startedByItself(m model.Match) bool {
	return (m.IsOfficial() || m.Continues()) && !m.Over() && m.Untouched()
}

// matchMeant prefers the caller's game here against a person, then against the computer, then a
// challenge to them, then their game in a thread below or at another table, and only then the channel's.
func matchMeant(tx *store.Tx, call Call) (model.Match, error) {
	shared, err := tx.LiveMatchIn(call.Channel)
	held := err == nil
	if !held && !errors.Is(err, store.ErrNotFound) {
		return shared, err
	}
	invited := held && shared.Invites(call.By.ID)
	if held && shared.Side(call.By.ID) != game.Empty && !invited {
		return shared, nil
	}
	own, err := tx.LiveMatchesOf(call.Guild, call.By.ID)
	if err != nil {
		return model.Match{}, err
	}
	if n := slices.IndexFunc(own, func(m model.Match) bool { return m.Channel == call.Channel && m.Computer != game.Empty }); n >= 0 {
		return own[n], nil
	}
	if invited {
		return shared, nil
	}
	if n := slices.IndexFunc(own, func(m model.Match) bool { return m.Parent == call.Channel || m.IsOfficial() && m.Parent == call.Parent }); n >= 0 {
		return own[n], model.MatchError{Match: own[n], Err: model.ErrInThread}
	}
	if held {
		return shared, nil
	}
	if t, err := tx.PairingThread(call.Channel); ignoreNotFound(err) != nil {
		return model.Match{}, err
	} else if t.InPlay {
		return model.Match{}, model.ErrIdleThread
	}
	last, err := tx.LatestMatch(call.Channel)
	return last, ifNotFound(err, model.ErrNoMatch)
}
