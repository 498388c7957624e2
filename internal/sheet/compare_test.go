package sheet

import (
	"fmt"
	"strings"
	"testing"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// rowsOf reads games such as "ab+", in which a beat b, and "ab=".
func rowsOf(games string) (rows []Row) {
	for n, g := range strings.Fields(games) {
		b, _ := game.ParseBoard(map[byte]string{'+': "XXX/OOE/EEE", '=': "XOX/XOO/OXX"}[g[2]])
		rows = append(rows, Row{Line: n + 1, X: Player{Name: g[:1]}, O: Player{Name: g[1:2]}, Board: b})
	}
	return rows
}

// describe gives each change as its action, its sheet, the lines added and the results dropped.
func describe(c Comparison) string {
	var changes []string
	for _, change := range c.Changes {
		var lines []int
		for _, r := range change.Added {
			lines = append(lines, r.Line)
		}
		text := fmt.Sprintf("post %d +%v", change.Sheet, lines)
		switch change.Action {
		case Replace:
			text = fmt.Sprintf("replace %d +%v -%v", change.Sheet, lines, change.Dropped)
		case AddAll:
			text = fmt.Sprintf("all +%v", lines)
		}
		changes = append(changes, text+strings.Repeat("!", change.Repeated))
	}
	return strings.Join(changes, ", ")
}

func TestWhatAnUploadIsOffered(t *testing.T) {
	for _, c := range []struct {
		name           string
		posted         string // Sheets, parted by "|". Their files are called 1, 2 and so on.
		void           int    // A result that was ruled void.
		erased         string // A guest.
		upload, called string
		want           string
	}{
		{name: "the first", upload: "ab+ ab+", want: "post 0 +[1 2]"},
		{name: "no good row", posted: "ab+", called: "1"},
		{name: "reordered, in another case", posted: "ab+ ab+ bc=", upload: "BC= ab+ Ab+", called: "1", want: "all +[1 2 3]"},
		{name: "a third equal game", posted: "ab+ ab+", upload: "ab+ ab+ ab+", want: "post 1 +[3], all +[1 2 3]"},
		{name: "sides swapped", posted: "ab=", upload: "ab= ba=", want: "post 1 +[2], all +[1 2]"},
		{name: "another week", posted: "ab+ cd+", upload: "cd= ab=", want: "post 0 +[1 2]"},
		{name: "another week that repeats a game", posted: "ab+ cd+", upload: "ab+ dc=", want: "replace 1 +[2] -[2], all +[1 2]"},
		{name: "a deleted row", posted: "ab+ cd+", upload: "cd+", want: "replace 1 +[] -[1], all +[1]"},
		{name: "every row corrected", posted: "ab+", upload: "ac+", called: "1", want: "post 0 +[1], replace 1 +[1] -[1]"},
		{name: "the sheet that shares most", posted: "ab+ cd+ ef+|ab+ gh+", upload: "ab+ cd+ ef=", want: "replace 1 +[3] -[3], all +[1 2 3]"},
		{name: "a tie goes to the name", posted: "ab+ cd+|ab+", upload: "ab+", called: "1", want: "replace 1 +[] -[2], all +[1]"},
		{name: "then to the shorter", posted: "ab+|ab+ cd+", upload: "ab+", want: "all +[1]"},
		{name: "one by rows, one by name", posted: "ab+ cd+|ef+", upload: "ab+", called: "2", want: "replace 1 +[] -[2], replace 2 +[1] -[3]!, all +[1]"},
		{name: "two sheets in one", posted: "ab+ cd+|ef+", upload: "ab+ cd+ ef+", want: "post 1 +[3]!, all +[1 2 3]"},
		{name: "corrected after it was voided", posted: "ab+ cd+", void: 2, upload: "ab+ cd=", want: "post 1 +[2], all +[1 2]"},
		{name: "void stays void", posted: "ab+ cd+", void: 2, upload: "ab+ cd+", want: "all +[1 2]"},
		{name: "a double that was voided", posted: "ab+ ab+", void: 1, upload: "ab+", want: "all +[1]"},
		{name: "a stranger is not the erased one", posted: "ab+", erased: "a", upload: "zb+", want: "post 0 +[1]"},
		{name: "nor is a namesake", posted: "cb= ab+", erased: "a", upload: "cb= ab+", want: "replace 1 +[2] -[2], all +[1 2]"},
	} {
		e, _ := tournament.New(tournament.Unpaired, 0, 0)
		guests := Guests(nil, nil, model.FirstGuest)
		if c.erased != "" {
			guests.ids[c.erased] = -7
		}
		var posted []model.PostedSheet
		for n, games := range strings.Split(c.posted, "|") {
			s, before := model.PostedSheet{Number: n + 1, FileName: fmt.Sprint(n + 1)}, len(e.Pairings)
			e, _ = Change{Added: rowsOf(games)}.Apply(e, guests, tournament.Ruling{})
			for _, p := range e.Pairings[before:] {
				s.Results = append(s.Results, p.Number)
			}
			posted = append(posted, s)
		}
		delete(guests.ids, c.erased)
		if c.void != 0 {
			e, _ = e.Rule(tournament.Ruling{Pairing: c.void, Decision: tournament.Void, Reason: "wrong"})
		}
		if got := describe(Compare(rowsOf(c.upload), c.called, e, posted, guests)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
