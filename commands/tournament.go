package commands

import (
	"cmp"
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

const maxReason = 300

var (
	formats   = []tournament.Format{tournament.Swiss, tournament.RoundRobin, tournament.Knockout}
	decisions = []tournament.Decision{tournament.FirstWins, tournament.SecondWins, tournament.Drawn, tournament.Void}
)

func create(r *request) (reply, error) {
	name, format := r.line("name"), cmp.Or(value[tournament.Format](r, "format"), tournament.Swiss)
	clock, err := r.clock(eventClocks, tournament.DefaultClock)
	switch {
	case err != nil, !slices.Contains(formats, format):
		return reply{}, model.ErrBadOption
	case name == "":
		return reply{}, model.ErrBlankName
	case !r.Channel.TakesThreads():
		return reply{}, model.ErrNoEventsHere
	}
	e, err := r.host.Create(r.ctx, r.call(), name, format, value[int](r, "rounds"), clock)
	if err != nil {
		return reply{}, err
	}
	return say(r.public().SignUp(e)).orPost(r.postHere(e, model.PostSignUp, 0)), nil
}

func join(r *request) (reply, error) { return r.enter(r.Member) }
func add(r *request) (reply, error)  { return r.enter(r.member("member")) }

func (r *request) enter(m discord.Member) (reply, error) {
	if m.User.Bot {
		return reply{}, model.ErrBotAsPlayer
	}
	e, err := r.host.Join(r.ctx, r.call(), r.event(), person(m))
	if err != nil {
		return reply{}, err
	}
	return r.rosterChanged(e, m.User.ID), nil
}

func leave(r *request) (reply, error)  { return r.withdraw(r.Member.User.ID) }
func remove(r *request) (reply, error) { return r.withdraw(r.member("member").User.ID) }

func (r *request) withdraw(player game.PlayerID) (reply, error) {
	e, err := r.host.Leave(r.ctx, r.call(), r.event(), player)
	if err != nil {
		return reply{}, err
	}
	return r.rosterChanged(e, player), nil
}

// rosterChanged shows the new roster before the start, and says who came or went after it.
func (r *request) rosterChanged(e model.Event, player game.PlayerID) reply {
	if e.Stage != tournament.SignUp {
		entrant := 1 + slices.IndexFunc(e.Entrants, func(en tournament.Entrant) bool { return en.Player == player })
		return say(r.public().Roster(e, player)).orPost(r.postHere(e, model.PostRoster, entrant))
	}
	if r.Type == discord.Click {
		return replace(r.public().SignUp(e)).orPost(r.postHere(e, model.PostSignUp, 0))
	}
	return say(r.public().Roster(e, player)).orPost(r.postHere(e, model.PostSignUp, 0))
}

func start(r *request) (reply, error) {
	if err := r.need(discord.ForEverything); err != nil {
		return reply{}, err
	}
	e, reopened, err := r.host.Start(r.ctx, r.call())
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Started(e, reopened)), nil // If it is lost, the round's own posts tell the same.
}

func status(r *request) (reply, error) {
	e, err := r.loadEvent()
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Status(e)), nil
}

func rule(r *request) (reply, error) {
	e, err := r.host.Rule(r.ctx, r.call(), r.event(), int(r.number("pairing")), value[tournament.Decision](r, "result"), r.line("reason"))
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Ruling(e, len(e.Rulings))).orPost(r.postHere(e, model.PostRuling, len(e.Rulings))), nil
}

func suggestPairings(r *request, typed string) ([]discord.Choice, error) {
	e, err := r.loadEvent()
	return r.private().Pairings(e, typed), err
}

func cancel(r *request) (reply, error) {
	e, err := r.host.Cancel(r.ctx, r.call(), r.event())
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Cancelled(e)).orPost(r.postHere(e, model.PostCancelled, 0)), nil
}
