package host

import (
	"context"
	"errors"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// ErrUnconfirmed reports that a press would resign a game, or cancel other
// people's. It comes with the match as it would have ended.
var ErrUnconfirmed = errors.New("ending the game has to be confirmed")

// Resign calls off or resigns a player's match, or cancels one for a moderator.
// A button only calls off, which costs nothing: for the rest it gets [ErrUnconfirmed].
func (svc MatchService) Resign(ctx context.Context, call Call, seen BoardRef) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchSeen(w.tx, call, seen)
		if err != nil {
			return m, err
		}
		if m, err = giveUp(m, call); err != nil {
			return m, err
		}
		if seen.Match != 0 && m.Ending != game.CalledOff {
			return m, ErrUnconfirmed
		}
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

// ConfirmResignation resigns the match that a player was asked about, however play has gone on since.
func (svc MatchService) ConfirmResignation(ctx context.Context, call Call, match id.Match) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := w.tx.Match(call.Guild, match)
		if err != nil {
			return m, ifNotFound(err, model.ErrUnknownMatch)
		}
		if m.Match, err = m.Resign(call.By.ID); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		w.answerShowsBoard = false // The answer is not the board.
		if err := w.postBoardIfLost(m); err != nil {
			return m, err
		}
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

// postBoardIfLost posts a match that has no message left to redraw.
func (w *work) postBoardIfLost(m model.Match) error {
	known, err := w.tx.HasCopy(m.CardState().Card)
	if err != nil || known {
		return err
	}
	return w.Queue(model.BoardPost(m))
}

// Cancel carries out what a moderator has confirmed, however play has gone on since.
func (svc MatchService) Cancel(ctx context.Context, call Call, match id.Match) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := w.tx.Match(call.Guild, match)
		if err != nil {
			return m, ifNotFound(err, model.ErrUnknownMatch)
		}
		if m.Side(call.By.ID) != game.Empty { // They have taken the open seat since, and this would resign.
			return m, model.MatchError{Match: m, Err: model.ErrPlaying}
		}
		if m, err = giveUp(m, call); err != nil {
			return m, err
		}
		w.answerShowsBoard = false // The answer is not the board.
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

func giveUp(m model.Match, call Call) (_ model.Match, err error) {
	end := m.Resign
	if call.Moderator {
		end = m.Cancel
	}
	if m.Match, err = end(call.By.ID); err != nil {
		return m, model.MatchError{Match: m, Err: err}
	}
	return m, nil
}
