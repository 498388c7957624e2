package picture

import (
	"image"
	"image/color"
	"slices"

	"tictactoe/game"
)

// The layout of an Ultimate board, in pixels. A phone shows it at two thirds of this size.
const (
	cellSide       = 48
	smallPadding   = 7
	smallSide      = 3*cellSide + 2*smallPadding
	smallGap       = 8
	ultimateLabels = 36
	ultimateSize   = ultimateLabels + 3*smallSide + 2*smallGap + 14
)

func boardCorner(board int) image.Point {
	return image.Pt(board%3, board/3).Mul(smallSide + smallGap).Add(image.Pt(ultimateLabels, ultimateLabels))
}

func cellCorner(board, place int) image.Point {
	return image.Pt(place%3, place/3).Mul(cellSide).Add(image.Pt(smallPadding, smallPadding)).Add(boardCorner(board))
}

// drawUltimate shows where to play, and names those squares if they are in one board.
func drawUltimate(p game.Position) *image.Paletted {
	boards := p.SmallBoards()
	img := drawSmallBoards(p, boards)
	playable := func(small game.SmallBoard) bool { return small.Playable }
	board := slices.IndexFunc(boards, playable)
	if board < 0 || slices.ContainsFunc(boards[board+1:], playable) {
		return img
	}
	for place, s := range boards[board].Squares {
		if p.At(s) == game.Empty {
			overlay(img, cachedTile(nameTile{s}), cellCorner(board, place))
		}
	}
	return img
}

// drawUltimateStep shows the position after a move and, if that was a mistake,
// a dot on the better square.
func drawUltimateStep(step game.Step) *image.Paletted {
	boards := boardsWithNoneToPlay(step.Position)
	img := drawSmallBoards(step.Position, boards)
	for board, small := range boards {
		for place, s := range small.Squares {
			if step.Mistake() && slices.Contains(step.Before.Best, s) {
				overlay(img, cachedTile(dotTile{}), cellCorner(board, place))
			}
		}
	}
	return img
}

func boardsWithNoneToPlay(p game.Position) []game.SmallBoard {
	boards := p.SmallBoards()
	for board := range boards {
		boards[board].Playable = false
	}
	return boards
}

// SmallBoard draws an Ultimate position with one board, counted from 0, as the place to play.
func SmallBoard(p game.Position, board int) []byte {
	boards := boardsWithNoneToPlay(p)
	boards[board].Playable = true
	return encodePaletted(drawSmallBoards(p, boards))
}

func drawSmallBoards(p game.Position, boards []game.SmallBoard) *image.Paletted {
	img := *cachedTile(paperTile{})
	img.Pix = slices.Clone(img.Pix)
	for board, small := range boards {
		drawSmallBoard(&img, p, board, small)
	}
	if v := p.Result(); v.Winner != game.Empty {
		overlay(&img, toPaletted(drawLargeStrike(v.Line)), image.Point{})
	}
	return &img
}

func drawSmallBoard(img *image.Paletted, p game.Position, board int, small game.SmallBoard) {
	background := backgroundOf(small)
	paste(img, cachedTile(boardTile{background}), boardCorner(board))
	for place, s := range small.Squares {
		if mark := p.At(s); mark != game.Empty {
			overlay(img, cachedTile(markTile{mark, background, small.Verdict.Finished}), cellCorner(board, place))
		}
	}
	if winner := small.Verdict.Winner; winner != game.Empty {
		overlay(img, cachedTile(winnerTile{winner}), boardCorner(board))
	}
	if last, ok := p.Last(); ok {
		if place := slices.Index(small.Squares[:], last); place >= 0 {
			overlay(img, cachedTile(lastMoveTile{p.At(last), background}), cellCorner(board, place))
		}
	}
}

func backgroundOf(small game.SmallBoard) color.RGBA {
	switch {
	case small.Playable:
		return highlight
	case small.Verdict.Finished:
		return tints[small.Verdict.Winner]
	}
	return white
}
