package view

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
)

// Analysis tells one member how a reachable, unfinished board would end.
func (v View) Analysis(b game.Board, starters []game.Mark) discord.Message {
	toMove := b.ToMove(starters[0])
	a := b.Analyse(toMove)
	a.Best = winsFirst(b, toMove, a.Best)
	result := v.text("analysis.draw")
	if a.Winner != game.Empty {
		result = v.fill("analysis.win", with{"Winner": a.Winner.String()})
	}
	best := v.fill("analysis.best", with{"Squares": squareList(a.Best)})
	if a.Winner == toMove.Opponent() {
		best = v.fill("analysis.lost", with{"Squares": squareList(a.Best)})
	}
	var assumed string
	if len(starters) > 1 {
		assumed = small(v.text("analysis.assumed"))
	}
	return private(lines(bold(v.fill("analysis.to-move", with{"Side": toMove.String()})), result, best, assumed))
}

// winsFirst puts the squares that win at once before the others.
func winsFirst(b game.Board, side game.Mark, squares []game.Square) []game.Square {
	var now, later []game.Square
	for _, s := range squares {
		after := b
		after[s] = side
		if verdict, _ := after.Judge(); verdict.Winner == side {
			now = append(now, s)
		} else {
			later = append(later, s)
		}
	}
	return append(now, later...)
}
