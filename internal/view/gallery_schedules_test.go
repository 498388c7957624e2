package view

import (
	"slices"
	"testing"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/calendar"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func (g *gallery) schedules() {
	e := g.event(tournament.Swiss, 256)
	e.Guild, e.Channel = hugeID, hugeID
	for _, repeat := range []model.Repeat{model.Daily, model.Weekly} {
		e.Schedule = model.Schedule{Starts: now, Repeat: repeat, Season: g.text.event, Role: id.Role(number(e.ID)), Unattended: calendar.MaxUnattended - 1}
		g.add(g.v.SignUp(e.Event))
	}
	for _, render := range []Render{View.StartsSoonPost, View.StartedPost, View.CalledOffPost, View.CancelledPost} {
		g.post(e.subject(), render, 0)
	}
	g.add(g.v.startsSoon(g.event(tournament.Swiss, 2).start().Event, 0))
	for s := range problemKeys {
		g.post(e.subject(), View.PermissionProblemPost, int(s))
	}
	g.add(g.v.PermissionProblems(e.Event, []model.PermissionProblem{model.CannotList, model.CannotGive}, discord.InviteLinkWithExtras(hugeID)))
	g.add(private(Listing(model.Subject{Locale: g.tag, Record: e.subject().Record}).Description))

	level := g.event(tournament.Swiss, 64) // All share first place.
	level.Rounds, level.Schedule = 1, e.Schedule
	g.post(level.start().everyOpen(func(e event, n int) event { return e.enter(n, "dd") }).subject(), View.FinalPost, 0)

	season := model.Season{Name: g.text.event, Event: hugeID, Finished: 365, People: e.People}
	g.add(g.v.Season(season, 0))
	for n := range 40 {
		season.Table = append(season.Table, tournament.SeasonRow{Player: member(n), Rank: n + 1, Points: 93440, Events: 365, Titles: 365})
	}
	g.add(g.v.Season(season, 1), g.v.Season(season, 9), private(g.v.titles(slices.Repeat([]string{g.text.event}, 365))))
}

func TestRemindersPingEveryEntrantOnce(t *testing.T) {
	t.Parallel()
	e := newEvent(t, tournament.Swiss, 0, tournament.Swiss.MaxPlayers(), longest)
	var pinged, want []game.PlayerID
	for n := 0; len(e.Reminded(n)) > 0; n++ {
		pinged = append(pinged, In("en").startsSoon(e.Event, n).Ping...)
	}
	for _, en := range e.Entrants {
		want = append(want, en.Player)
	}
	if !slices.Equal(pinged, want) {
		t.Errorf("%d pings for %d entrants", len(pinged), len(want))
	}
}
