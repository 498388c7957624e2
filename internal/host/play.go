package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Seen is the board on which a member clicked. The zero value, for a typed
// command, stands for the channel's match as it is now.
type Seen struct {
	Match id.Match
	Moves int
}

// Play makes a move, and the computer's reply if it has one.
func (h *Host) Play(ctx context.Context, call Call, seen Seen, square game.Square) (model.Match, error) {
	return change(ctx, h, call, func(w *Work) (model.Match, error) {
		m, err := w.matchSeen(call, seen)
		if err != nil {
			return m, err
		}
		next := m.Match
		if next.Overdue(w.now) { // The time may be ours to give back, and the sweep not have done so yet.
			g, err := w.Guild(call.Guild)
			if err != nil {
				return m, err
			}
			if g.Away || !h.clocks.Running(call.Guild) {
				next = next.Resume(w.now)
			}
		}
		if next, err = next.Play(call.By.ID, game.Move{Square: square, At: call.ID.Time()}, w.now); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		if next.O != m.O {
			if err := w.meet(call, call.By); err != nil {
				return m, err
			}
		}
		if m.Match, err = next.Reply(dice, w.now); err != nil {
			return m, err
		}
		err = w.save(&m)
		return m, err
	})
}

// Resign calls off or resigns a player's match, and cancels one for a moderator.
func (h *Host) Resign(ctx context.Context, call Call, seen Seen) (model.Match, error) {
	return change(ctx, h, call, func(w *Work) (model.Match, error) {
		m, err := w.matchSeen(call, seen)
		if err != nil {
			return m, err
		}
		end := m.Resign
		if call.Moderator {
			end = m.Cancel
		}
		if m.Match, err = end(call.By.ID); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		err = w.save(&m)
		return m, err
	})
}

func (w *Work) matchSeen(call Call, seen Seen) (model.Match, error) {
	if seen.Match == 0 {
		m, err := w.LatestMatch(call.Channel)
		// A tournament's next game starts by itself, so the command may have been meant for the last one.
		if err == nil && m.IsOfficial() && !m.Over() && len(m.Moves) == 0 && (m.Message == 0 || int64(m.Message) > int64(call.ID)) {
			return m, model.ErrNotShown
		}
		return m, orElse(err, model.ErrNoMatch)
	}
	m, err := w.Match(call.Guild, seen.Match)
	switch {
	case err != nil:
		return m, orElse(err, model.ErrUnknownMatch)
	case m.Over() || len(m.Moves) != seen.Moves:
		return m, model.MatchError{Match: m, Err: model.ErrOutdated}
	}
	return m, nil
}

// Board returns the channel's live match.
func (h *Host) Board(ctx context.Context, channel id.Channel) (model.Match, error) {
	return Read(ctx, h, func(tx *store.Tx) (model.Match, error) {
		m, err := tx.LatestMatch(channel)
		if err == nil && m.Over() {
			return m, model.ErrNoMatch
		}
		return m, orElse(err, model.ErrNoMatch)
	})
}
