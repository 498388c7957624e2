package view

import (
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/puzzle"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Puzzle shows an attempt to its owner, under the reason, if any, why their press played nothing.
func (v View) Puzzle(a puzzle.Attempt, refused error) discord.Message {
	p := a.Position()
	m := discord.Message{Rows: puzzleSquares(a)}
	rules, state, next := v.variantRules(p.Variant()), v.puzzleTask(a), ""
	if p.Variant() == game.Vanishing {
		rules += " " + v.text("puzzle.ages")
	}
	if a.Solved {
		rules, state, next = "", "🏆 "+v.text("puzzle.solved"), v.fill("puzzle.next", with{"When": countdown((a.Day + 1).Start())})
		m.Rows = append(m.Rows, row(button(v.text("button.share"), discord.Blue, Press{Action: Share, Day: a.Day}))...)
	}
	m.Content = lines(v.reason(refused), v.puzzleTitle(a), rules, state, v.puzzleScore(a), small(next))
	return m
}

// PuzzleOnceShared is a solved puzzle without its Share button.
func (v View) PuzzleOnceShared(a puzzle.Attempt) discord.Message {
	m := v.Puzzle(a, nil)
	m.Rows = puzzleSquares(a)
	return m
}

// SharedPuzzle tells the channel of a result, and nothing of the position or its answer.
func (v View) SharedPuzzle(solver model.Person, a puzzle.Attempt) discord.Message {
	name := v.name(solver.ID, model.NewPeople(solver))
	return discord.Message{
		Content: lines(v.puzzleTitle(a), "🏆 "+v.fill("puzzle.shared", with{"Member": name}), v.puzzleScore(a)),
		Rows:    row(button(v.text("button.puzzle"), discord.Grey, Press{Action: Puzzle})),
	}
}

func (v View) puzzleTitle(a puzzle.Attempt) string {
	return "🧩 " + bold(v.fill("puzzle.title", with{"Date": a.Day.Start().Format(time.DateOnly)})) + separator + v.variant(a.Position().Variant())
}

func (v View) puzzleTask(a puzzle.Attempt) string {
	p, latest := a.Position(), ""
	if n := len(a.Wrong); n > 0 {
		latest = "❌ " + v.fill("puzzle.wrong", with{"Square": a.Wrong[n-1].String()})
	} else if n := len(a.Moves); n > 0 {
		latest = "✅ " + v.fill("puzzle.right", with{"Square": a.Moves[n-2].String(), "Answer": a.Moves[n-1].String()})
	}
	ownMoves := (p.Evaluate(nil, game.Budget{}).Moves + 1) / 2
	return lines(latest, v.fill("puzzle.side", with{"Side": bold(p.Turn().String())})+" "+v.count("puzzle.win-in", ownMoves))
}

func (v View) puzzleScore(a puzzle.Attempt) string {
	var mistakes, streak string
	if a.Mistakes > 0 || a.Solved {
		mistakes = v.fill("puzzle.mistakes", with{"Number": number(a.Mistakes)})
	}
	if a.Streak > 0 {
		streak = v.count("puzzle.streak", a.Streak)
	}
	return join(separator, mistakes, streak)
}

func puzzleSquares(a puzzle.Attempt) [][]discord.Button {
	p, rows := a.Position(), make([][]discord.Button, 3)
	line := p.Result().Line
	for n, mark := range p.Board() {
		square := game.Square(n)
		b := button(square.String(), markStyles[mark], Press{Action: Solve, Day: a.Day, Moves: len(a.Moves), Square: square})
		if b.Disabled = a.Solved || mark != game.Empty || slices.Contains(a.Wrong, square); mark != game.Empty {
			b.Label = mark.String()
		}
		if mark != game.Empty && p.Variant() == game.Vanishing && !a.Solved {
			b.Label += turnsLeft(a.History(), square)
		}
		if a.Solved && slices.Contains(line[:], square) {
			b.Style = discord.Green
		}
		rows[square.Row()] = append(rows[square.Row()], b)
	}
	return rows
}

// turnsLeft numbers a vanishing mark by its side's move that takes it away. A
// player of a whole game saw the order; here the puzzle cannot be solved without it.
func turnsLeft(history []game.Square, mark game.Square) string {
	slices.Reverse(history)
	return [...]string{"³", "²", "¹"}[slices.Index(history, mark)/2]
}
