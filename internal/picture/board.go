package picture

import "tictactoe/game"

// Board draws a board with its axes labelled and the winning line struck
// through: both lines, if both sides have one.
func Board(b game.Board) []byte {
	const side, labels, margin = 84, 44, 24
	g := grid{newCanvas(labels+3*side+margin, labels+3*side+margin), labels, labels, side}
	g.SetFontFace(newFace(22))
	for _, line := range winningLines(b) {
		for _, s := range line {
			g.shade(s)
		}
	}
	g.draw(b)
	return encode(g.Context)
}
