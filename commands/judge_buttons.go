package commands

import (
	"slices"
	"strconv"
	"strings"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// readButtons reads a board that is shown as three rows of three buttons. Rows
// of controls, such as Resign, may stand above or below it. With
// [model.ErrButtonsUnclear] it returns the marks that it could read.
func readButtons(rows [][]discord.Button) (notation.Reading, error) {
	grid := gridRows(rows)
	if len(grid) < 3 {
		return notation.Reading{}, model.ErrNothingToJudge
	}
	if len(grid) > 3 || slices.ContainsFunc(grid, isNotThreeWide) {
		return notation.Reading{}, model.ErrButtonsNot3x3
	}

	buttons := slices.Concat(grid...)
	var signs [9]string
	var suggestion notation.Reading
	for n, b := range buttons {
		signs[n] = buttonSign(b, game.Square(n))
		suggestion.Board[n], _ = notation.MarkOf(signs[n])
	}
	reading, err := notation.ReadSquares(signs)
	if err != nil || !emptySquaresLookAlike(reading.Board, buttons) {
		return suggestion, model.ErrButtonsUnclear
	}
	return reading, nil
}

// gridRows picks the rows that show a square. If there are too few, the marks may
// be ones that we do not know, so it picks the rows of three buttons.
func gridRows(rows [][]discord.Button) [][]discord.Button {
	var withSquares [][]discord.Button
	for _, row := range rows {
		for column, b := range row {
			square := game.Square(3*len(withSquares) + column)
			if _, known := notation.MarkOf(buttonSign(b, square)); known {
				withSquares = append(withSquares, row)
				break
			}
		}
	}
	if len(withSquares) >= 3 {
		return withSquares
	}
	return slices.DeleteFunc(slices.Clone(rows), isNotThreeWide)
}

func isNotThreeWide(row []discord.Button) bool { return len(row) != 3 }

// buttonSign returns what a button shows, leaving out its square's own name or
// number. A label and an emoji that disagree make a sign that cannot be read.
func buttonSign(b discord.Button, square game.Square) string {
	label, emoji := b.Label, b.Emoji.Name
	if namesSquare(label, square) {
		label = ""
	}
	if namesSquare(emoji, square) {
		emoji = ""
	}
	if emoji == "" {
		return label
	}
	labelMark, known := notation.MarkOf(label)
	emojiMark, _ := notation.MarkOf(emoji)
	if known && (labelMark == game.Empty || labelMark == emojiMark) {
		return emoji
	}
	return "?"
}

// namesSquare reports whether the text is the square's name, or its number from 1 to 9.
func namesSquare(text string, square game.Square) bool {
	const keycap = "\ufe0f\u20e3"
	return strings.EqualFold(text, square.String()) || strings.TrimRight(text, keycap) == strconv.Itoa(int(square)+1)
}

// emptySquaresLookAlike reports whether the empty squares' buttons all have one
// colour. If not, the two sides may be shown by colour alone.
func emptySquaresLookAlike(board game.Board, buttons []discord.Button) bool {
	colours := map[discord.Style]bool{}
	for _, square := range board.Free() {
		colours[buttons[square].Style] = true
	}
	return len(colours) <= 1
}
