package view

import (
	"cmp"
	"slices"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// A drawnPosition is the part of a board's message that depends on the variant.
type drawnPosition struct {
	note    string // What the buttons cannot say.
	squares [][]discord.Button
	picture []discord.File
}

func (v View) draw(m model.Match, p game.Position) drawnPosition {
	if boards := p.SmallBoards(); boards != nil {
		return v.drawUltimate(m, p, boards)
	}
	var buttons []discord.Button
	for square := range game.C3 + 1 {
		buttons = append(buttons, squareButton(m, p, square))
	}
	markLine(buttons, p)

	var leaving []string
	for _, side := range []game.Mark{game.X, game.O} {
		if square, ok := p.Leaving(side); ok && !m.Over() {
			buttons[square].Style = discord.Grey
			leaving = append(leaving, side.String()+"\u00a0"+square.String())
		}
	}
	d := drawnPosition{squares: inThrees(buttons)}
	if leaving != nil {
		d.note = v.fill("position.leaving", with{"Marks": join(", ", leaving...)})
	}
	return d
}

var markStyles = [...]discord.Style{game.Empty: discord.Grey, game.X: discord.Red, game.O: discord.Blue}

func squareButton(m model.Match, p game.Position, square game.Square) discord.Button {
	mark := p.At(square)
	b := button(m.Variant.SquareName(square), markStyles[mark], Press{Action: Move, Match: m.ID, Moves: len(m.Moves), Square: square})
	if b.Disabled = m.Over() || mark != game.Empty; mark != game.Empty {
		b.Label = mark.String()
	}
	return b
}

// markLine turns a winning line green, and leaves a losing one the only colour on the board.
func markLine(buttons []discord.Button, p game.Position) {
	ending, line := p.Ending(), p.Result().Line
	for n := range buttons {
		switch inLine := slices.Contains(line[:], game.Square(n)); {
		case ending == game.ThreeInARow && inLine:
			buttons[n].Style = discord.Green
		case ending == game.OwnLine && !inLine:
			buttons[n].Style = discord.Grey
		}
	}
}

func inThrees(buttons []discord.Button) [][]discord.Button {
	return slices.Collect(slices.Chunk(buttons, 3))
}

func (v View) won(p game.Position, winner string) string {
	if p.SmallBoards() != nil {
		return v.fill("position.three-boards", with{"Winner": winner})
	}
	return v.line(winner, p.Result().Line)
}

// inWords says all that a board's buttons or picture show of the marks.
func (v View) inWords(p game.Position) string {
	var marks, boards [game.O + 1][]string
	for square := range game.Square(p.Variant().Size() * p.Variant().Size()) {
		marks[p.At(square)] = append(marks[p.At(square)], p.Variant().SquareName(square))
	}
	for _, b := range p.SmallBoards() {
		boards[b.Verdict.Winner] = append(boards[b.Verdict.Winner], boardName(b))
	}
	tell := func(key string, of [game.O + 1][]string) string {
		list := func(side game.Mark) string { return cmp.Or(join(", ", of[side]...), v.text("position.none")) }
		return v.fill(key, with{"X": list(game.X), "O": list(game.O)})
	}
	if boards[game.X] == nil && boards[game.O] == nil {
		return tell("position.marks", marks)
	}
	return tell("position.marks", marks) + " " + tell("position.boards", boards)
}

func squareList(variant game.Variant, squares []game.Square) (text string) {
	for _, s := range squares {
		text = join(", ", text, variant.SquareName(s))
	}
	return text
}
