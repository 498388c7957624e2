package picture

import "tictactoe/game"

// The layout of a board, in pixels.
const (
	boardSide   = 84
	boardLabels = 44
	boardSize   = boardLabels + 3*boardSide + 24
)

// easels bounds the boards drawn at once. Each needs 2 MB while it is drawn,
// and a burst of commands would be no faster for holding them all.
var easels = make(chan struct{}, 2)

// Board draws a board with its axes labelled and the winning line struck
// through: both lines, if both sides have one.
func Board(b game.Board) []byte {
	easels <- struct{}{}
	defer func() { <-easels }()
	g := grid{newCanvas(boardSize, boardSize), boardLabels, boardLabels, boardSide}
	g.SetFontFace(newFace(22))
	for _, line := range WinningLines(b) {
		for _, s := range line {
			g.shade(s)
		}
	}
	g.draw(b)
	return encode(g.Context)
}
