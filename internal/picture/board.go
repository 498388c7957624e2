package picture

import "tictactoe/game"

// The layout of a board, in pixels.
const (
	boardSide   = 84
	boardLabels = 44
	boardSize   = boardLabels + 3*boardSide + 24
)

// drawingSlots limits how many boards are drawn at once. Each needs 2 MB while it
// is drawn, and drawing more at once would be no faster.
var drawingSlots = make(chan struct{}, 2)

// Board draws a board with its axes labelled and the winning line struck
// through: both lines, if both sides have one.
func Board(b game.Board) []byte {
	return drawBoardPicture(func(g grid) {
		for _, line := range winningLines(b) {
			for _, s := range line {
				g.shade(s)
			}
		}
		g.draw(b)
	})
}

// Position draws a game of any variant as it stands, with its last move.
func Position(p game.Position) []byte {
	if p.Variant() == game.Ultimate {
		return encodePaletted(drawUltimate(p))
	}
	return drawBoardPicture(func(g grid) {
		if s, ok := p.Last(); ok {
			g.shade(s)
		}
		g.drawPosition(p)
	})
}

// Match is [Position], but shows nowhere to play once the match is over,
// however it ended.
func Match(m game.Match) []byte {
	p := m.Position()
	if m.Over() && m.Variant == game.Ultimate {
		return encodePaletted(drawSmallBoards(p, boardsWithNoneToPlay(p)))
	}
	return Position(p)
}

func drawBoardPicture(draw func(grid)) []byte {
	drawingSlots <- struct{}{}
	defer func() { <-drawingSlots }()
	g := grid{newCanvas(boardSize, boardSize), boardLabels, boardLabels, boardSide}
	g.SetFontFace(newFace(22))
	draw(g)
	return encode(g.Context)
}
