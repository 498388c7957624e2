package main

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/fogleman/gg"

	"tictactoe/game"
	"tictactoe/internal/picture"
)

// pageOf draws boards side by side. The first one's centre is blotted if asked.
func pageOf(t *testing.T, blotted bool, boards ...string) string {
	t.Helper()
	page := gg.NewContext(400*len(boards)+1, 320)
	page.SetHexColor("fbf8f1")
	page.Clear()
	for i, text := range boards {
		board, err := game.ParseBoard(text)
		if err != nil {
			t.Fatal(err)
		}
		img, err := png.Decode(bytes.NewReader(picture.Board(board)))
		if err != nil {
			t.Fatal(err)
		}
		page.DrawImage(img, 400*i, 0)
	}
	if blotted {
		page.SetRGB(0, 0, 0)
		page.DrawRegularPolygon(3, 170, 170, 32, 0)
		page.Fill()
	}
	var file strings.Builder
	if err := page.EncodePNG(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestPicturesAtTheTerminal(t *testing.T) {
	const first, second = "XXX/EEO/OEE", "OXX/EOX/EEO"
	const header = "line,board,verdict,direction,finished,reachable,to_move,perfect_play,best_moves\n"
	const secondRecord = "2,OXXEOXEEO,O,diagonal,true,X,,,\n"
	one, two, blotted := pageOf(t, false, first), pageOf(t, false, first, second), pageOf(t, true, first, second)
	for _, c := range []struct {
		command, input string
		status         int
		output, note   string
	}{
		{"judge --image -", one, 0, "OUTPUT X\n", "Board 1 was read as XXX/EEO/OEE."},
		{"judge --image - --variant misere", one, 0, "OUTPUT O\n", ""},
		{"judge --image -", two, 0, "OUTPUT X\nOUTPUT O\n", "Board 2 was read as"},
		{"judge --image -", blotted, 1, "OUTPUT O\n", "board 1: doubtful at B2\n"},
		{"judge --image -", pageOf(t, false, "XXX/OOO/EEE"), 1, "", "board 1: no verdict"},
		{"judge --image -", first, 1, "", "not a JPEG, PNG, WebP or GIF"},
		{"judge --image - XXX EEO OEE", one, 2, "", "not both"},
		{"batch --format csv", two, 0, header + "1,XXXEEOOEE,X,horizontal,true,X,,,\n" + secondRecord, ""},
		{"batch --format csv", blotted, 1, header + secondRecord, "board 1: doubtful at B2\n"},
		{"batch", pageOf(t, false), 1, "", "no board was found"},
		{"batch", one[:100], 1, "", "damaged"},
		{"batch", one + strings.Repeat(" ", 25<<20), 1, "", "over 25 MiB"},
		{"batch", "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00", 1, "", "save the picture as JPEG"},
	} {
		var out, errs strings.Builder
		status := execute(strings.Fields(c.command), terminal{strings.NewReader(c.input), &out, &errs})
		if status != c.status || out.String() != c.output || !strings.Contains(errs.String(), c.note) {
			t.Errorf("%s: got %d, %q and %q; want %d, %q and %q", c.command, status, &out, &errs, c.status, c.output, c.note)
		}
	}
}
