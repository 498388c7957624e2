package view

import (
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/model"
)

func (g *gallery) settings() {
	g.add(g.v.Settings(model.Settings{}, now))
	for n, l := range discordLocales {
		variant := game.Variants()[n%len(game.Variants())]
		g.add(g.v.Settings(model.Settings{Language: l.code, Zone: "America/New_York", Clock: time.Minute, Variant: variant}, now))
	}
	g.offer(g.v.Languages(""))
	g.offer(g.v.Zones("", now))
}

func TestALanguageIsCalledSpokenUnlessEnglishStandsIn(t *testing.T) {
	t.Parallel()
	for _, l := range discordLocales {
		english := In(l.code).text("settings.how") == In("en").text("settings.how")
		if want := !english || l.english == "English"; l.spoken() != want {
			t.Errorf("%s: spoken is %t, but it reads %q", l.code, l.spoken(), In(l.code).text("settings.how"))
		}
	}
}
