package view

import (
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/rating"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

func (g *gallery) matches() {
	v, fresh := g.v, match(g.t)
	open, rematch := match(g.t, game.B2), match(g.t, game.A1, game.A2, game.B1, game.B2, game.C1)
	open.O = game.Nobody
	rematch.RematchOf, rematch.Series = hugeID, game.Series{X: 999, O: 999, Draws: 999}
	rematch.XRating, rematch.ORating = model.RatingChange{Before: 1500, After: 1662, Provisional: true}, model.RatingChange{Before: 1500, After: 1338}
	matches := []model.Match{fresh, open, rematch, match(g.t, game.A1, game.B2)}
	for n, level := range game.Levels() {
		m := fresh
		m.Computer, m.Level, m.Clock = game.O, level, []time.Duration{15 * time.Second, time.Minute, 5 * time.Minute, game.Day}[n%4]
		matches = append(matches, m)
	}
	for _, m := range matches {
		g.add(v.Challenge(model.Opening{Match: m, Ping: true}, discord.ForEverything))
	}
	g.refuse(model.MatchError{Match: open, Err: game.ErrNotYourTurn})

	for _, ending := range constants(g.t, gameSource, "Ending") {
		m := rematch
		m.O, m.Ending = -1, game.Ending(ending)
		if !slices.Contains([]game.Ending{game.ThreeInARow, game.OwnLine, game.Resigned, game.TimedOut}, m.Ending) {
			m.Winner = game.Empty
		}
		g.add(v.Board(m))
		if m.Ending != game.Lapsed && m.Ending != game.Aborted { // No member brings these about.
			g.add(v.Ended(m, member(0)))
		}
	}

	unplayed, flawless := fresh, match(g.t, game.B2)
	unplayed.Match, flawless.Match = unplayed.Abort(), flawless.Abort()
	blunders := match(g.t, game.A1, game.B1, game.C1, game.A2, game.C2, game.A3, game.B3, game.B2, game.C3)
	g.add(v.Review(unplayed), v.Review(flawless), v.Review(blunders), v.Board(blunders), v.OpeningThread())

	news := model.News{Game: fresh, Record: model.Record{Event: newEvent(g.t, "unpaired", 0, 2, g.text).Event}}
	for _, kind := range []model.PostKind{model.PostStarter, model.PostThread, model.PostChallenge, model.PostBoard} {
		g.post(news, kind, 0)
	}
	g.post(news, model.PostTurn, 0)
	g.add(Superseded(model.News{Locale: g.tag}, model.Copy{Card: fresh.Drawing().Card}, hugeID))
	g.post(news, model.PostBoard, 1)
	g.post(news, model.PostBoard, 3)
}

func (g *gallery) records() {
	v, person := g.v, model.Person{ID: member(0), Name: g.text.name}
	g.add(v.AskToForget(), v.Forgotten(true), v.Forgotten(false), v.Pointer(),
		v.Stats(person, model.Stats{}, member(1)), v.Leaderboard(model.Leaderboard{}, member(1)))
	g.names = append(g.names, v.NewEventName())

	const many = 999_999
	leader := model.Leader{Rank: many, Member: model.Member{Person: person, Standing: rating.Standing{Rating: rating.New()}}}
	for winner, outcome := range map[game.Mark]game.Outcome{game.X: game.Win, game.Empty: game.Draw, game.O: game.Loss} {
		m := match(g.t, game.A1, game.B2)
		if m.Ending, m.Winner = game.Resigned, winner; winner == game.Empty {
			m.Ending = game.Drawn
		}
		leader.Record = game.Record{Wins: many, Draws: many, Losses: many, Latest: outcome, Streak: many, Moves: many}
		s := model.Stats{Member: leader.Member, Rank: many, Versus: leader.Record, Recent: slices.Repeat([]model.Match{m}, 5)}
		g.add(v.Stats(person, s, member(1)))
		s.Rating.Deviation = 50
		g.add(v.Stats(person, s, member(0)))
		g.offer(v.PastMatches([]model.PastMatch{{Match: m, Opponent: g.text.name}, {Match: m}}, member(0)))
	}
	leaders := model.Leaderboard{Pages: many, Leaders: slices.Repeat([]model.Leader{leader}, 10)}
	g.add(v.Leaderboard(leaders, member(1)))
	leaders.Page, leaders.Asker = many-1, leader
	g.add(v.Leaderboard(leaders, member(0)))
}
