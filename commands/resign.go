package commands

import (
	"errors"

	"tictactoe/game"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
)

// resign serves the command, and the button that is Call off or Resign.
func resign(r *request) (reply, error) {
	m, err := r.host.Matches.Resign(r.ctx, r.call(), r.clickedBoard())
	switch {
	case errors.Is(err, host.ErrUnconfirmed) && m.Ending == game.Cancelled:
		return say(r.private().AskToCancel(m)), nil
	case errors.Is(err, host.ErrUnconfirmed):
		return say(r.private().AskToResign(m)), nil
	case err != nil:
		return reply{}, err
	}
	return r.changed(m, r.forMatch(m).Ended(m, r.call().By)), nil
}

// confirmResignation takes a player's answer to the question that resign asks. The host has the board redrawn.
func confirmResignation(r *request) (reply, error) {
	if !r.press.Yes {
		return replace(r.private().QuestionClosed()), nil
	}
	m, err := r.host.Matches.ConfirmResignation(r.ctx, r.call(), r.press.Match)
	if err != nil {
		return reply{}, err
	}
	return replace(r.private().Resigned(m)), nil
}

// cancelMatch takes a moderator's answer to the question that resign asks.
func cancelMatch(r *request) (reply, error) {
	if !r.press.Yes {
		return replace(r.private().QuestionClosed()), nil
	}
	m, err := r.host.Matches.Cancel(r.ctx, r.call(), r.press.Match)
	if err != nil {
		return reply{}, err
	}
	notice := r.forMatch(m).CancelledBy(m, r.call().By)
	return reply{Message: r.private().SeeBelow(), replaces: true, followUp: &notice}.orPost(model.BoardPost(m)), nil
}
