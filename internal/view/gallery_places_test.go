package view

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func (g *gallery) places() {
	m := match(g.t)
	m.RematchOf = hugeID
	g.add(g.v.InPrivateThread(g.v.Challenge(model.StartedMatch{Match: m, Ping: true}, 0)))

	m.Guild = id.Conversation(hugeID)
	m.StartedWithoutBot = true
	m.Locale = "de"
	m.Clock = game.Day
	g.add(g.v.Challenge(model.StartedMatch{Match: m}, 0))
	g.refuse(model.MatchError{Match: m, Err: model.ErrBusy})
	g.refuse(NeedsBot(discord.InviteLink(hugeID)))
	g.refuse(NeedsBot(""))
	g.add(g.v.ChallengeHidden(), g.v.WithoutFiles(discord.Message{Files: []discord.File{{Name: "bracket.png"}, {Name: "standings.csv"}}}))
	g.add(g.v.laterPermissionProblem(model.Event{}, model.NeedsTwoFactor))
	ultimate := match(g.t)
	ultimate.Variant = game.Ultimate
	g.add(g.v.WithoutFiles(g.v.Challenge(model.StartedMatch{Match: ultimate, Ping: true}, 0)))

	unfinished := []error{model.MatchError{Match: m, Err: model.ErrPlaying}, model.EventError{Name: g.text.event, Guild: hugeID, Channel: hugeID, Err: model.ErrInEvent}}
	g.add(g.v.AskToForgetEverywhere(), g.v.ForgottenEverywhere(nil), g.v.ForgottenEverywhere(slices.Repeat(unfinished, 50)))
}
