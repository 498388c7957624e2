package view

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/picture"
)

// drawUltimate makes the nine buttons the squares of the board to play in or,
// where there is a choice, the boards.
func (v View) drawUltimate(m model.Match, p game.Position, boards []game.SmallBoard) drawnPosition {
	d := drawnPosition{picture: v.ultimatePicture(p, picture.Match(m.Match))}
	playable := slices.DeleteFunc(slices.Clone(boards), func(b game.SmallBoard) bool { return !b.Playable })
	switch {
	case m.Over():
		d.squares = boardButtons(m, p, boards)
	case len(playable) == 1:
		d.note = v.fill("position.sent", with{"Board": boardName(playable[0])})
		d.squares = squaresOf(m, p, playable[0])
	default:
		d.note = v.text("position.free")
		d.squares = boardButtons(m, p, boards)
	}
	return d
}

// Zoomed shows the small board, counted from 1, that the player with a free
// choice has picked, and the way back. For any other number it is [View.Board].
func (v View) Zoomed(m model.Match, picked int) discord.Message {
	p := m.Position()
	boards := p.SmallBoards()
	if picked < 1 || picked > len(boards) || !boards[picked-1].Playable {
		return v.Board(m)
	}
	d := drawnPosition{
		note:    v.fill("position.picked", with{"Board": boardName(boards[picked-1])}),
		squares: squaresOf(m, p, boards[picked-1]),
		picture: v.ultimatePicture(p, picture.SmallBoard(p, picked-1)),
	}
	board := v.boardWith(m, p, v.state(m), d)
	// Back comes last, so that no other button moves into its place when it goes.
	back := button(v.text("button.back"), discord.Blue, Press{Action: Zoom, Match: m.ID, Moves: len(m.Moves)})
	last := len(board.Rows) - 1
	board.Rows[last] = append(board.Rows[last], back)
	return board
}

// ultimatePicture comes with the board as text, since nobody can play from the buttons alone.
func (v View) ultimatePicture(p game.Position, image []byte) []discord.File {
	files := png("board.png", v.inWords(p), image)
	files[0].AsText = "```\n" + picture.UltimateText(p) + "```"
	return files
}

func squaresOf(m model.Match, p game.Position, b game.SmallBoard) [][]discord.Button {
	var buttons []discord.Button
	for _, square := range b.Squares {
		buttons = append(buttons, squareButton(m, p, square))
	}
	return inThrees(buttons)
}

func boardButtons(m model.Match, p game.Position, boards []game.SmallBoard) [][]discord.Button {
	var buttons []discord.Button
	for n, small := range boards {
		press := Press{Action: Zoom, Match: m.ID, Moves: len(m.Moves), Small: n + 1}
		b := button(boardName(small), markStyles[small.Verdict.Winner], press)
		b.Disabled = m.Over() || !small.Playable
		if small.Verdict.Winner != game.Empty {
			b.Label = small.Verdict.Winner.String()
		}
		buttons = append(buttons, b)
	}
	markLine(buttons, p)
	return inThrees(buttons)
}

// boardName names a small board by its corners.
func boardName(b game.SmallBoard) string { return corners(b.Squares[game.A1], b.Squares[game.C3]) }

func corners(first, last game.Square) string {
	return first.String() + "–" + last.String()
}
