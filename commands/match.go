package commands

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
)

var (
	eventClocks  = []time.Duration{15 * time.Second, time.Minute, 5 * time.Minute}
	casualClocks = append(slices.Clone(eventClocks), game.Day)
)

func challenge(r *request) (reply, error) {
	c, err := r.challenge()
	if err != nil {
		return reply{}, err
	}
	opening, err := r.host.Challenge(r.ctx, r.call(), c)
	if err != nil {
		return reply{}, err
	}
	if c.Thread {
		return say(r.private().OpeningThread()), nil
	}
	return r.announce(opening), nil
}

func (r *request) challenge() (c host.Challenge, err error) {
	if c.Clock, err = r.clock(casualClocks, 5*time.Minute); err != nil {
		return c, err
	}
	opponent, self := r.member("opponent"), game.PlayerID(r.Application)
	c.Opponent, c.Level = person(opponent), value[game.Level](r, "level")
	switch {
	case c.Level != "" && !slices.Contains(game.Levels(), c.Level):
		return c, model.ErrBadOption
	case c.Opponent.ID == r.Member.User.ID:
		return c, model.ErrYourself
	case c.Opponent.ID == self, c.Opponent.ID == game.Nobody && c.Level != "":
		c.Opponent.ID, c.Level = self, cmp.Or(c.Level, game.Medium)
	case opponent.User.Bot:
		return c, model.ErrOtherBot
	case c.Level != "":
		return c, model.ErrLevelForPerson
	}

	// A thread cannot hold another, and serves as it is.
	if c.Thread = (value[bool](r, "thread") || c.Clock == game.Day) && !r.Channel.IsThread(); !c.Thread {
		return c, nil
	}
	if !r.Channel.TakesThreads() {
		return c, model.ErrNoThreadsHere
	}
	return c, r.need(discord.ForThreads)
}

func rematch(r *request) (reply, error) {
	opening, err := r.host.Rematch(r.ctx, r.call(), r.press.Match)
	if err != nil {
		return reply{}, err
	}
	return r.announce(opening), nil
}

func (r *request) announce(o model.Opening) reply {
	owed := model.BoardPost(o.Match)
	owed.Kind, owed.Quiet = model.PostChallenge, !o.Ping
	return say(r.public().Challenge(o, r.AppPermissions.Missing(r.Channel.ToPost()))).showing(o.Match).orPost(owed)
}

func move(r *request) (reply, error) {
	square, err := game.ParseSquare(strings.ToUpper(strings.TrimSpace(r.text("square"))))
	if err != nil {
		return reply{}, game.SquareError{Text: r.text("square")}
	}
	return r.play(square)
}

func pressSquare(r *request) (reply, error) { return r.play(r.press.Square) }

func (r *request) play(square game.Square) (reply, error) {
	m, err := r.host.Play(r.ctx, r.call(), r.seen(), square)
	if err != nil {
		return reply{}, err
	}
	return r.changed(m, r.public().Board(m)), nil
}

func resign(r *request) (reply, error) {
	m, err := r.host.Resign(r.ctx, r.call(), r.seen())
	if err != nil {
		return reply{}, err
	}
	return r.changed(m, r.public().Ended(m, r.Member.User.ID)), nil
}

func (r *request) seen() host.Seen {
	return host.Seen{Match: r.press.Match, Moves: r.press.Moves}
}

// changed updates a clicked board, and posts a new one for a typed command.
func (r *request) changed(m model.Match, board discord.Message) reply {
	return reply{Message: board, replaces: r.Type == discord.Click}.showing(m).orPost(model.BoardPost(m))
}

func board(r *request) (reply, error) {
	m, err := r.host.Board(r.ctx, r.Channel.ID)
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Board(m)).showing(m), nil
}

func suggestSquares(r *request, typed string) (choices []discord.Choice, _ error) {
	m, err := r.host.Board(r.ctx, r.Channel.ID)
	if err != nil {
		return nil, err
	}
	for _, square := range m.Board().Free() {
		if name := square.String(); strings.Contains(name, strings.ToUpper(typed)) {
			choices = append(choices, discord.Choice{Name: name, Value: name})
		}
	}
	return choices, nil
}
