package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Play makes a move, and the computer's reply if it has one.
func (h *Host) Play(ctx context.Context, call Call, seen Seen, square game.Square) (model.Match, error) {
	return h.play(ctx, call, seen, func(game.Variant) (game.Square, error) { return square, nil })
}

// PlayTyped is Play for a square whose name only the match's variant can read.
func (h *Host) PlayTyped(ctx context.Context, call Call, read func(game.Variant) (game.Square, error)) (model.Match, error) {
	return h.play(ctx, call, Seen{}, read)
}

func (h *Host) play(ctx context.Context, call Call, seen Seen, read func(game.Variant) (game.Square, error)) (model.Match, error) {
	return change(ctx, h, call, func(w *Work) (model.Match, error) {
		m, err := matchSeen(w.Tx, call, seen)
		if errors.Is(err, model.ErrOutdated) && seen.Moves < len(m.Moves) && m.Side(call.By.ID) == game.X+game.Mark(seen.Moves%2) {
			return m, model.MatchError{Match: m, Err: errors.Join(model.ErrMovedAlready, model.ErrOutdated)}
		} else if err != nil {
			return m, err
		}
		square, err := read(m.Variant)
		if err != nil {
			return m, err
		}
		next, err := h.creditOutage(w, m.Match)
		if err != nil {
			return m, err
		}
		if next, err = next.Play(call.By.ID, game.Move{Square: square, At: call.ID.Time()}, w.now); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		if m.Unaccepted() && !next.Unaccepted() {
			if err := w.checkAllowance(call.By.ID, next); err != nil {
				return m, err
			}
		}
		if next.O != m.O {
			if err := w.meet(call, call.By); err != nil {
				return m, err
			}
		}
		if m.Match, err = w.reply(next); err != nil {
			return m, err
		}
		err = w.save(&m)
		return m, err
	})
}

// Ponder returns a match in which it is the caller's move, and changes nothing.
func (h *Host) Ponder(ctx context.Context, call Call, seen Seen) (model.Match, error) {
	return Read(ctx, h, func(tx *store.Tx) (model.Match, error) {
		m, err := matchSeen(tx, call, seen)
		if err != nil {
			return m, err
		}
		// A trial move, made long before any deadline, asks the rules whose turn it is.
		if _, err := m.Play(call.By.ID, game.Move{Square: m.Position().Legal()[0]}, time.Time{}); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		return m, nil
	})
}
