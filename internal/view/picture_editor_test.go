package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// fullestPicture has the longest button ID that a picture can have.
func fullestPicture(t *testing.T) PictureDraft {
	d := PictureDraft{Shown: 8, Variant: game.Vanishing}
	for range 9 {
		doubtful := [9]bool(slices.Repeat([]bool{true}, 9))
		d.Boards = append(d.Boards, PictureBoard{Marks: board(t, "OOO/OOO/OOO"), Doubtful: doubtful, Judged: true})
	}
	return d
}

func (g *gallery) pictures() {
	d := fullestPicture(g.t)
	g.add(g.v.PictureEditor(d))
	d.Board().Judged = false
	g.add(g.v.PictureReading(d, []byte("JPEG"), model.ErrBoardsDiffer, model.ErrMorePictures, model.ErrMoreBoards))
	g.add(g.v.PictureReading(PictureDraft{}, []byte("JPEG")))
}

func TestAPicturesBoardsAreKeptInItsButtons(t *testing.T) {
	mixed := PictureDraft{Shown: 1, Boards: []PictureBoard{
		{Marks: board(t, "XEO/EXO/EOX"), Judged: true},
		{Marks: board(t, "EEX/OEE/EEE"), Doubtful: [9]bool{game.A1: true, game.B3: true}},
		{},
	}}
	for _, want := range []PictureDraft{mixed, fullestPicture(t), {Boards: []PictureBoard{{}}}} {
		rows := In("en").PictureEditor(want).Rows
		if got, open := PictureDraftIn(rows); !open || !cmp.Equal(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if id := rows[3][0].ID; len(id) > 100 {
			t.Errorf("Discord would refuse the ID %s", id)
		}
	}
}

func TestADoubtfulSquareIsPointedOutUntilItIsPressed(t *testing.T) {
	d := PictureDraft{Boards: []PictureBoard{{Doubtful: [9]bool{game.A1: true, game.B2: true}}}}
	m := In("en").PictureEditor(d)
	if !strings.Contains(m.Content, "**A1**, **B2**") || m.Rows[1][1].Style != discord.Blue || m.Rows[1][0].Style != discord.Grey {
		t.Errorf("A1 and B2 are not pointed out in %+v", m)
	}
	d.Board().Cycle(game.B2)
	m = In("en").PictureEditor(d)
	if !strings.Contains(m.Content, "**A1**") || strings.Contains(m.Content, "B2") || m.Rows[1][1].Style != discord.Grey {
		t.Errorf("A1 alone should be pointed out in %+v", m)
	}
}
