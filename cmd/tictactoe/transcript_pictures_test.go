package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"

	"tictactoe/game/notation"
	"tictactoe/internal/picture"
)

// draw writes a JPEG of a page with those boards, three to a row.
func (s *scene) draw(args []string) {
	page, err := drawPage(args[1:]...)
	s.Check(err)
	s.Check(os.WriteFile(s.MkAbs(args[0]), page, 0o600))
}

func drawPage(boards ...string) ([]byte, error) {
	const gap = 120
	var drawings []image.Image
	step := 0
	for _, text := range boards {
		reading, err := notation.Read(text)
		if err != nil {
			return nil, err
		}
		drawing, err := png.Decode(bytes.NewReader(picture.Board(reading.Board)))
		if err != nil {
			return nil, err
		}
		drawings = append(drawings, drawing)
		step = drawing.Bounds().Dx() + gap
	}
	columns, rows := min(len(boards), 3), (len(boards)+2)/3
	page := image.NewRGBA(image.Rect(0, 0, gap+columns*step, gap+rows*step))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	for n, drawing := range drawings {
		corner := image.Pt(gap+n%3*step, gap+n/3*step)
		draw.Draw(page, drawing.Bounds().Add(corner), drawing, image.Point{}, draw.Over)
	}
	var file bytes.Buffer
	err := jpeg.Encode(&file, page, nil)
	return file.Bytes(), err
}
