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
func (h *Host) Resign(ctx context.Context, call Call, seen Seen) (model.Match, error) {
	return change(ctx, h, call, func(w *Work) (model.Match, error) {
		m, err := matchSeen(w.Tx, call, seen)
		if err != nil {
			return m, err
		}
		if m, err = giveUp(m, call); err != nil {
			return m, err
		}
		if seen.Match != 0 && m.Ending != game.CalledOff {
			return m, ErrUnconfirmed
		}
		err = w.save(&m)
		return m, err
	})
}

// ConfirmResignation resigns the match that a player was asked about, however play has gone on since.
func (h *Host) ConfirmResignation(ctx context.Context, call Call, match id.Match) (model.Match, error) {
	return change(ctx, h, call, func(w *Work) (model.Match, error) {
		m, err := w.Match(call.Guild, match)
		if err != nil {
			return m, orElse(err, model.ErrUnknownMatch)
		}
		if m.Match, err = m.Resign(call.By.ID); err != nil {
			return m, model.MatchError{Match: m, Err: err}
		}
		w.asked = false // The answer is not the board.
		if err := w.postBoardIfLost(m); err != nil {
			return m, err
		}
		err = w.save(&m)
		return m, err
	})
}

// postBoardIfLost posts a match that has no message left to redraw.
func (w *Work) postBoardIfLost(m model.Match) error {
	known, err := w.HasCopy(m.CardState().Card)
	if err != nil || known {
		return err
	}
	return w.Queue(model.BoardPost(m))
}

// CancelMatch carries out what a moderator has confirmed, however play has gone on since.
func (h *Host) CancelMatch(ctx context.Context, call Call, match id.Match) (model.Match, error) {
	return change(ctx, h, call, func(w *Work) (model.Match, error) {
		m, err := w.Match(call.Guild, match)
		if err != nil {
			return m, orElse(err, model.ErrUnknownMatch)
		}
		if m.Side(call.By.ID) != game.Empty { // They have taken the open seat since, and this would resign.
			return m, model.MatchError{Match: m, Err: model.ErrPlaying}
		}
		if m, err = giveUp(m, call); err != nil {
			return m, err
		}
		w.asked = false // The answer is not the board.
		err = w.save(&m)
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
