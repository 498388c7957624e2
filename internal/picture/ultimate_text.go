package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe/game"
)

// UltimateText draws an Ultimate position as text for a monospaced font. It shows a dot
// only where the next move may go, and fills a won board with its winner's letter.
func UltimateText(p game.Position) string {
	var signs [81]string
	for _, board := range p.SmallBoards() {
		for _, s := range board.Squares {
			switch mark := cmp.Or(board.Verdict.Winner, p.At(s)); {
			case mark != game.Empty:
				signs[s.Index()] = mark.String()
			case board.Playable:
				signs[s.Index()] = "."
			default:
				signs[s.Index()] = " "
			}
		}
	}
	out := &strings.Builder{}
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
	return out.String()
}
