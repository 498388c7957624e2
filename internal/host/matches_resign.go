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
// A button can only call a match off, which costs nothing. Otherwise it gets [ErrUnconfirmed].
func (svc MatchService) Resign(ctx context.Context, call Call, board BoardRef) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchToActOn(w.tx, call, board)
		if err != nil {
			return m, err
		}
		m, err = resignOrCancel(m, call)
		if err != nil {
			return m, err
		}
		if board.clicked() && m.Ending != game.CalledOff {
			return m, ErrUnconfirmed
		}
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

// ConfirmResignation resigns the match that a player was asked about, however play has gone on since.
func (svc MatchService) ConfirmResignation(ctx context.Context, call Call, match id.Match) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchByID(w.tx, call.Guild, match)
		if err != nil {
			return m, err
		}
		m.Match, err = m.Resign(call.By.ID)
		if err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		w.answerShowsBoard = false
		if err := w.postBoardIfLost(m); err != nil {
			return m, err
		}
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

// postBoardIfLost posts a match that has no message left to redraw.
func (w *work) postBoardIfLost(m model.Match) error {
	known, err := w.tx.HasCardMessage(m.CardState().Card)
	if err != nil || known {
		return err
	}
	return w.queue(model.BoardPost(m))
}

// Cancel cancels the match that a moderator was asked about, however play has gone on since.
func (svc MatchService) Cancel(ctx context.Context, call Call, match id.Match) (model.Match, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Match, error) {
		m, err := matchByID(w.tx, call.Guild, match)
		if err != nil {
			return m, err
		}
		if m.Side(call.By.ID) != game.Empty { // They have taken the open seat since, so this would resign.
			return m, model.MatchError{Match: m, Err: model.ErrPlaying}
		}
		m, err = resignOrCancel(m, call)
		if err != nil {
			return m, err
		}
		w.answerShowsBoard = false
		err = w.saveAndAdvance(&m)
		return m, err
	})
}

func resignOrCancel(m model.Match, call Call) (model.Match, error) {
	var err error
	if call.Moderator {
		m.Match, err = m.Cancel(call.By.ID)
	} else {
		m.Match, err = m.Resign(call.By.ID)
	}
	if err != nil {
		return m, model.MatchError{Match: m, Err: err}
	}
	return m, nil
}
