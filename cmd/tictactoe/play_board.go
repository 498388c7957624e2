package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"tictactoe/game"
)

func drawPosition(out io.Writer, p game.Position) {
	if small := p.SmallBoards(); small != nil {
		drawSmallBoards(out, p, small)
		return
	}
	drawBoard(out, p.Board())
	if s, ok := p.Leaving(p.Turn()); ok && !p.Result().Finished {
		fmt.Fprintf(out, "%s leaves after %s's move.\n", s, p.Turn())
	}
}

func drawBoard(out io.Writer, board game.Board) {
	fmt.Fprintln(out, "   A B C")
	for i, row := range strings.Split(strings.ReplaceAll(board.String(), "E", "."), "/") {
		fmt.Fprintf(out, "%d  %c %c %c\n", i+1, row[0], row[1], row[2])
	}
}

// drawSmallBoards shows a dot only where the next move may go, and fills a won
// board with its winner's letter.
func drawSmallBoards(out io.Writer, p game.Position, boards []game.SmallBoard) {
	var signs [81]string
	for _, board := range boards {
		for _, s := range board.Squares {
			switch mark := cmp.Or(board.Verdict.Winner, p.At(s)); {
			case mark != game.Empty:
				signs[s] = mark.String()
			case board.Playable:
				signs[s] = "."
			default:
				signs[s] = " "
			}
		}
	}
	const rule = "  +-------+-------+-------+"
	fmt.Fprintln(out, "    A B C   D E F   G H I")
	for row := range 9 {
		if row%3 == 0 {
			fmt.Fprintln(out, rule)
		}
		fmt.Fprint(out, row+1)
		for three := range slices.Chunk(signs[9*row:][:9], 3) {
			fmt.Fprint(out, " | ", strings.Join(three, " "))
		}
		fmt.Fprintln(out, " |")
	}
	fmt.Fprintln(out, rule)
}
