package host

import (
	"context"
	"errors"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Play makes a move, and the computer's reply if it has one.
func (svc MatchService) Play(ctx context.Context, call Call, seen BoardRef, square game.Square) (model.Match, error) {
	return svc.play(ctx, call, seen, func(game.Variant) (game.Square, error) { return square, nil })
}

// PlayTyped is Play for a square whose name only the match's variant can read.
func (svc MatchService) PlayTyped(ctx context.Context, call Call, parse func(game.Variant) (game.Square, error)) (model.Match, error) {
	return svc.play(ctx, call, BoardRef{}, parse)
}

func (svc MatchService) play(ctx context.Context, call Call, seen BoardRef, parse func(game.Variant) (game.Square, error)) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchSeen(w.tx, call, seen)
		if errors.Is(err, model.ErrOutdated) && seen.Moves < len(m.Moves) && m.Side(call.By.ID) == game.SideToMove(seen.Moves) {
			return m, model.MatchError{Match: m, Err: errors.Join(model.ErrMovedAlready, model.ErrOutdated)}
		} else if err != nil {
			return m, err
		}
		square, err := parse(m.Variant)
		if err != nil {
			return m, err
		}
		next, err := svc.host.creditOutage(w, m.Match)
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
			if err := w.saveNames(call, call.By); err != nil {
				return m, err
			}
		}
		if m.Match, err = w.playComputer(next); err != nil {
			return m, err
		}
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

// CheckTurn returns a match in which it is the caller's move, and changes nothing.
func (svc MatchService) CheckTurn(ctx context.Context, call Call, seen BoardRef) (model.Match, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Match, error) {
		m, err := matchSeen(tx, call, seen)
		if err != nil {
			return m, err
		}
		if err := m.CheckTurn(call.By.ID); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		return m, nil
	})
}
