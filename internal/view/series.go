package view

import (
	"strings"

	"tictactoe/game"
	"tictactoe/internal/model"
)

// series gives the running score, if there is one, and what it means for a best-of series.
func (v View) series(m model.Match) string {
	s := m.Score()
	if s.Games() == 0 || (m.RematchOf == 0 && m.BestOf == 0) {
		return ""
	}
	points := func(wins int) string {
		if wins == 0 && s.Draws == 1 {
			return "½"
		}
		return number(wins+s.Draws/2) + strings.Repeat("½", s.Draws%2)
	}
	score := with{"X": v.player(m, game.X), "O": v.player(m, game.O), "Score": bold(points(s.X) + " – " + points(s.O))}
	return lines(v.fill("match.series", score), v.seriesState(m))
}

func (v View) seriesState(m model.Match) string {
	winner, settled := m.SeriesWinner()
	switch {
	case m.BestOf == 0 || !m.Over():
		return ""
	case !m.Decided():
		return v.text("series.stopped")
	case !settled:
		return v.text("series.goes-on")
	case winner == game.Empty:
		return bold(v.text("series.level"))
	}
	key := "series.won"
	if m.Absent() {
		key = "series.absent"
	}
	return "🏅 " + bold(v.fill(key, with{"Winner": v.player(m, winner), "Loser": v.player(m, winner.Opponent())}))
}

func (v View) seriesWarning(m model.Match) string {
	if m.BestOf == 0 {
		return ""
	}
	return v.text("series.warning")
}

func (v View) seriesGame(m model.Match) string {
	if m.BestOf == 0 {
		return ""
	}
	return v.fill("series.game", with{"Number": number(m.Series.Games() + 1), "Games": number(m.BestOf)})
}
