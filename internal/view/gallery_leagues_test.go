package view

import (
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

func (g *gallery) leagues() {
	e := g.event(tournament.Knockout, 2)
	e.Edition = tournament.SecondEdition
	for _, e.ReadyWithin = range []time.Duration{2 * time.Minute, 7 * game.Day, 3 * game.Day, game.Day} {
		g.show(e)
	}
	started := e.start()
	waiting := started.as(started.Delivered(1, now))
	ready := waiting.then(waiting.Choose(1, member(0), tournament.Ready, now))
	tried := ready.then(ready.Choose(1, member(1), tournament.Ready, now.Add(time.Hour)))
	g.show(waiting, ready, tried, tried.as(tried.Expire(now.Add(game.Day))))
	g.post(ready.subject(), View.ReadyPost, 1)
	g.post(tried.subject(), View.ReminderPost, 1)

	e.Clock = game.Day
	g.show(e, e.start())
}
