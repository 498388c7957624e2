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
	}
	if err != nil {
		return reply{}, err
	}
	if c.Thread {
		return say(r.private().OpeningThread(opening)), nil
	}
	return r.announce(opening), nil
}

func bestOf() option { return numbers("best-of", game.SeriesLengths(), 1) }

// challenge reads the options of /challenge.
func (r *request) challenge() (host.Challenge, error) {
	clock, err := r.clock(5 * time.Minute)
	if err != nil {
		return host.Challenge{}, err
	}
	variant, err := r.variant()
	if err != nil {
		return host.Challenge{}, err
	}
	c := host.Challenge{Clock: clock, Variant: variant, BestOf: value[int](r, "best-of")}
	if c.BestOf != 0 && !slices.Contains(game.SeriesLengths(), c.BestOf) {
		return c, model.ErrBadOption
	}
	c.Opponent, c.Level, err = r.opponent()
	if err != nil {
		return c, err
	}
	if !r.Place().HasBot() { // There are no threads here, and answers need no permission.
		return c, nil
	}
	wantsThread := value[bool](r, "thread") || c.Clock == game.Day
	c.Thread = wantsThread && !r.Channel.IsThread() // A thread cannot hold another.
	return c, r.checkCanHost(c)
}

// opponent returns who is challenged, which is nobody for an open challenge. The
// level is set only if that is the computer.
func (r *request) opponent() (model.Person, game.Level, error) {
	named := r.member("opponent")
	opponent := person(named)
	level := value[game.Level](r, "level")
	computer := game.PlayerID(r.Application)
	impliesComputer := opponent.ID == game.Nobody && (level != "" || r.Place() == model.BotDM)
	switch {
	case level != "" && !slices.Contains(game.Levels(), level):
		return opponent, level, model.ErrBadOption
	case opponent.ID == r.Member.User.ID:
		return opponent, level, model.ErrYourself
	case opponent.ID == computer, impliesComputer:
		opponent.ID = computer
		return opponent, cmp.Or(level, defaultLevel), nil
	case named.User.Bot:
		return opponent, level, model.ErrOtherBot
	case r.Place() == model.BotDM:
		return opponent, level, model.ErrOnlyComputer
	case opponent.ID != game.Nobody && r.OutsideChat(opponent.ID):
		return opponent, level, model.ErrNotInChat
	case level != "":
		return opponent, level, model.ErrLevelForPerson
	}
	return opponent, level, nil
}

// checkCanHost refuses a challenge that the channel or the bot's permissions there do not allow.
func (r *request) checkCanHost(c host.Challenge) error {
	switch {
	case !c.Thread && c.BestOf == 0:
		return nil
	case !c.Thread: // The bot posts the later games of a series by itself.
		return r.need(r.Channel.ToPost())
	case !r.Channel.TakesThreads():
		return model.ErrNoThreadsHere
	case c.Variant == game.Ultimate: // Its board is a picture.
		return r.need(discord.ForThreads | discord.AttachFiles)
	}
	return r.need(discord.ForThreads)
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

func challengeAgain(r *request) (reply, error) {
	opening, err := r.host.Matches.ChallengeAgain(r.ctx, r.call(), r.press.Match)
	if err != nil {
		return reply{}, err
	}
	return r.announce(opening), nil
}

// announce shows a new match, with a warning if the bot will be unable to post here by itself.
func (r *request) announce(o model.StartedMatch) reply {
	fallbackPost := model.BoardPost(o.Match)
	fallbackPost.Kind = model.PostChallenge
	fallbackPost.Quiet = !o.Ping
	var missing discord.Permissions
	if r.Place().HasBot() {
		missing = r.AppPermissions.Missing(r.Channel.ToPost())
	}
	board := r.public().Challenge(o, missing)
	if r.Place().HasBot() && missing == 0 && r.Channel.IsPrivateThread() {
		board = r.public().InPrivateThread(board)
	}
	answer := say(board).orPost(fallbackPost)
	answer.followUpIfHidden = new(r.private().ChallengeHidden())
	if o.PingWithheld() {
		answer.followUp = new(r.private().NotPinged(o))
	}
	return answer
}
