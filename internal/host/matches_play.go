package host

import (
	"context"
	"errors"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Play makes a move, and the computer's reply if it has one. The square is given by its [game.Square.Index].
func (svc MatchService) Play(ctx context.Context, call Call, board BoardRef, index int) (model.Match, error) {
	m, err := change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchToActOn(w.tx, call, board)
		if errors.Is(err, model.ErrOutdated) && movedSince(board, m, call.By.ID) {
			return m, model.MatchError{Match: m, Err: errors.Join(model.ErrMovedAlready, model.ErrOutdated)}
		}
		if err != nil {
			return m, err
		}
		square, err := m.Variant.SquareAt(index)
		if err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		return svc.move(w, call, m, square)
	})
	return m, svc.callChallengerIfAwaited(ctx, call, err)
}

// movedSince reports whether the move that followed a board was this player's own.
func movedSince(board BoardRef, m model.Match, player game.PlayerID) bool {
	return board.Moves < len(m.Moves) && m.Side(player) == game.SideToMove(board.Moves)
}

// PlayTyped is Play for a typed square, whose name can be parsed only once the match's variant is known.
func (svc MatchService) PlayTyped(
	ctx context.Context, call Call, parse func(game.Variant) (game.Square, error),
) (model.Match, error) {
	m, err := change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchTypedAt(w.tx, call)
		if err != nil {
			return m, err
		}
		square, err := parse(m.Variant)
		if err != nil {
			return m, err
		}
		return svc.move(w, call, m, square)
	})
	return m, svc.callChallengerIfAwaited(ctx, call, err)
}

func (svc MatchService) move(w *work, call Call, m model.Match, square game.Square) (model.Match, error) {
	current, err := svc.host.creditOutage(w, m.Match)
	if err != nil {
		return m, err
	}
	next, err := current.Play(call.By.ID, game.Move{Square: square, At: call.ID.Time()}, w.now)
	if err != nil {
		return m, model.MatchError{Match: m, Err: err}
	}

	if m.Unaccepted() && !next.Unaccepted() { // The move accepts a challenge.
		if err := w.checkAllowance(call.By.ID, next); err != nil {
			return m, err
		}
	}
	if next.O != m.O { // The move takes an open seat.
		if err := w.saveNames(call, call.By); err != nil {
			return m, err
		}
	}

	m.Match, err = w.playComputer(next)
	if err != nil {
		return m, err
	}
	if err := w.saveAndAdvance(&m); err != nil {
		return m, err
	}
	return m, w.queueCallBack(m)
}

// CheckTurn returns a match in which it is the caller's move. It plays nothing.
func (svc MatchService) CheckTurn(ctx context.Context, call Call, board BoardRef) (model.Match, error) {
	m, err := read(ctx, svc.host, func(tx *store.Tx) (model.Match, error) {
		m, err := matchToActOn(tx, call, board)
		if err != nil {
			return m, err
		}
		if err := m.CheckTurn(call.By.ID); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		return m, nil
	})
	return m, svc.callChallengerIfAwaited(ctx, call, err)
}
