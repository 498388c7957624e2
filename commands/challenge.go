package commands

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
)

var clocks = []time.Duration{15 * time.Second, time.Minute, 5 * time.Minute, game.Day}

const defaultLevel = game.Medium

func challenge(r *request) (reply, error) {
	c, err := r.challenge()
	if err != nil {
		return reply{}, err
	}
	opening, err := r.host.Matches.Challenge(r.ctx, r.call(), c)
	if busy, ok := errors.AsType[model.MatchError](err); ok && errors.Is(err, model.ErrBusy) && r.mayOpenThread() {
		return reply{}, model.MatchError{Match: busy.Match, Err: model.ErrBusyUseThread}
	} else if err != nil {
		return reply{}, err
	}
	if c.Thread {
		return say(r.private().OpeningThread(opening)), nil
	}
	return r.announce(opening), nil
}

func bestOf() option { return numbers("best-of", game.SeriesLengths(), 1) }

func (r *request) challenge() (c host.Challenge, err error) {
	if c.Clock, err = r.clock(5 * time.Minute); err != nil {
		return c, err
	}
	if c.Variant, err = r.variant(); err != nil {
		return c, err
	}
	if c.BestOf = value[int](r, "best-of"); c.BestOf != 0 && !slices.Contains(game.SeriesLengths(), c.BestOf) {
		return c, model.ErrBadOption
	}
	opponent, self := r.member("opponent"), game.PlayerID(r.Application)
	c.Opponent, c.Level = person(opponent), value[game.Level](r, "level")
	switch {
	case c.Level != "" && !slices.Contains(game.Levels(), c.Level):
		return c, model.ErrBadOption
	case c.Opponent.ID == r.Member.User.ID:
		return c, model.ErrYourself
	case c.Opponent.ID == self, c.Opponent.ID == game.Nobody && (c.Level != "" || r.Place() == model.BotDM):
		c.Opponent.ID, c.Level = self, cmp.Or(c.Level, defaultLevel)
	case opponent.User.Bot:
		return c, model.ErrOtherBot
	case r.Place() == model.BotDM:
		return c, model.ErrOnlyComputer
	case c.Opponent.ID != game.Nobody && r.OutsideChat(c.Opponent.ID):
		return c, model.ErrNotInChat
	case c.Level != "":
		return c, model.ErrLevelForPerson
	}
	if !r.Place().HasBot() { // It has no threads, and tokens need no permission.
		return c, nil
	}

	// A thread cannot hold another, and serves as it is.
	if c.Thread = (value[bool](r, "thread") || c.Clock == game.Day) && !r.Channel.IsThread(); !c.Thread {
		if c.BestOf != 0 { // The later games are posted unasked.
			return c, r.need(r.Channel.ToPost())
		}
		return c, nil
	}
	if !r.Channel.TakesThreads() {
		return c, model.ErrNoThreadsHere
	}
	if c.Variant == game.Ultimate { // Its board is a picture.
		return c, r.need(discord.ForThreads | discord.AttachFiles)
	}
	return c, r.need(discord.ForThreads)
}

func (r *request) mayOpenThread() bool {
	return r.Place().HasBot() && r.Channel.TakesThreads() && r.need(discord.ForThreads) == nil
}

func playComputer(r *request) (reply, error) {
	return r.played(r.host.Matches.SeatComputer(r.ctx, r.call(), r.press.Match, game.PlayerID(r.Application), defaultLevel))
}

func rematch(r *request) (reply, error) {
	opening, err := r.host.Matches.Rematch(r.ctx, r.call(), r.press.Match)
	if err != nil {
		return reply{}, err
	}
	return r.announce(opening), nil
}

func (r *request) announce(o model.StartedMatch) reply {
	owed := model.BoardPost(o.Match)
	owed.Kind, owed.Quiet = model.PostChallenge, !o.Ping
	var missing discord.Permissions
	if r.Place().HasBot() {
		missing = r.AppPermissions.Missing(r.Channel.ToPost())
	}
	board := r.public().Challenge(o, missing)
	if r.Place().HasBot() && missing == 0 && r.Channel.IsPrivateThread() {
		board = r.public().InPrivateThread(board)
	}
	answer := say(board).orPost(owed)
	if o.PingWithheld() {
		answer.aside = new(r.private().NotPinged(o))
	}
	return answer
}
