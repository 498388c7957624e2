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
	buttons := make([]discord.Button, 0, game.C3+1)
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
	press := Press{Action: Move, Match: m.ID, Moves: len(m.Moves), Index: uint8(square.Index())}
	b := button(square.String(), markStyles[mark], press)
	b.Disabled = m.Over() || mark != game.Empty
	if mark != game.Empty {
		b.Label = mark.String()
	}
	return b
}

// markLine turns a winning line green. For a losing line, it turns all other squares grey.
func markLine(buttons []discord.Button, p game.Position) {
	ending := p.Ending()
	line := p.Result().Line
	for n := range buttons {
		inLine := slices.Contains(line[:], game.Square(n))
		switch {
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
	return v.wonWith(winner, p.Result().Line)
}

// inWords says all that a board's buttons or picture show of the marks.
func (v View) inWords(p game.Position) string {
	marks := map[game.Mark][]string{}
	for _, square := range p.Variant().Squares() {
		side := p.At(square)
		marks[side] = append(marks[side], square.String())
	}
	text := v.listBySide("position.marks", marks)

	won := map[game.Mark][]string{}
	for _, b := range p.SmallBoards() {
		if side := b.Verdict.Winner; side != game.Empty {
			won[side] = append(won[side], boardName(b))
		}
	}
	if len(won) == 0 {
		return text
	}
	return text + " " + v.listBySide("position.boards", won)
}

// listBySide fills a text in with a list for X and a list for O.
func (v View) listBySide(key string, items map[game.Mark][]string) string {
	none := v.text("position.none")
	return v.fill(key, with{
		"X": cmp.Or(join(", ", items[game.X]...), none),
		"O": cmp.Or(join(", ", items[game.O]...), none),
	})
}

func squareList(squares []game.Square) (text string) {
	for _, s := range squares {
		text = join(", ", text, s.String())
	}
	return text
}
