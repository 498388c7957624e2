package commands

import (
	"strings"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
)

func move(r *request) (reply, error) {
	return r.played(r.host.Matches.PlayTyped(r.ctx, r.call(), func(v game.Variant) (game.Square, error) {
		square, err := v.ParseSquare(strings.ToUpper(strings.TrimSpace(r.text("square"))))
		if err != nil {
			return 0, game.SquareError{Text: r.text("square"), Variant: v}
		}
		return square, nil
	}))
}

func pressSquare(r *request) (reply, error) {
	return r.played(r.host.Matches.Play(r.ctx, r.call(), r.seen(), r.press.Square))
}

func (r *request) played(m model.Match, err error) (reply, error) {
	if err != nil {
		return reply{}, err
	}
	return r.changed(m, r.about(m).Board(m)), nil
}

// zoom picks a small board, or goes back. Nothing is stored: the message alone knows.
func zoom(r *request) (reply, error) {
	m, err := r.host.Matches.CheckTurn(r.ctx, r.call(), r.seen())
	if err != nil {
		return reply{}, err
	}
	zoomed := replace(r.about(m).Zoomed(m, r.press.Small))
	zoomed.nameless = func() discord.Message {
		m.People = nil
		return r.about(m).Zoomed(m, r.press.Small)
	}
	return zoomed, nil
}

func (r *request) seen() host.BoardRef {
	return host.BoardRef{Match: r.press.Match, Moves: r.press.Moves}
}

// changed updates a clicked board, and posts a new one for a typed command.
func (r *request) changed(m model.Match, board discord.Message) reply {
	return reply{Message: board, replaces: r.Type == discord.Click}.orPost(model.BoardPost(m))
}

func board(r *request) (reply, error) {
	m, err := r.host.Matches.Current(r.ctx, r.call())
	if err != nil {
		return reply{}, err
	}
	return say(r.about(m).Described(m)), nil
}

func suggestSquares(r *request, typed string) (choices []discord.Choice, _ error) {
	m, err := r.host.Matches.Current(r.ctx, r.call())
	if err != nil {
		return nil, err
	}
	for _, square := range m.Position().Legal() {
		if name := m.Variant.SquareName(square); strings.Contains(name, strings.ToUpper(typed)) && len(choices) < discord.MaxChoices {
			choices = append(choices, discord.Choice{Name: name, Value: name})
		}
	}
	return choices, nil
}
