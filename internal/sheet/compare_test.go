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

func TestASheetAddsOnlyWhatIsNew(t *testing.T) {
	for _, c := range []struct {
		name, first, second string
		void                int    // A result,
		erased              string // a guest,
		typed               bool   // and whether the first came by hand.
		want                string // The lines that are new, and the doubts.
	}{
		{name: "reordered, in another case", first: "ab+ ab+ bc=", second: "BC= ab+ Ab+", want: "[] []"},
		{name: "a third equal game", first: "ab+ ab+", second: "ab+ ab+ ab+", want: "[3] []"},
		{name: "sides swapped", first: "ab=", second: "ab= ba=", want: "[2] []"},
		{name: "typed by hand", first: "ab+", typed: true, second: "ab+", want: "[1] []"},
		{name: "another week", first: "ab+ cd+", second: "cd= ab=", want: "[1 2] []"},
		{name: "a mended board", first: "ab+ cd+", second: "ef+ ab+ cd=", want: "[1 3] [{3 2}]"},
		{name: "a mended name", first: "ab+ cd+", second: "ab+ ce+", want: "[2] [{2 2}]"},
		{name: "mended after it was voided", first: "ab+ cd+", void: 2, second: "ab+ cd=", want: "[2] []"},
		{name: "void stays void", first: "ab+ cd+", void: 2, second: "ab+ cd+", want: "[] []"},
		{name: "a double that was voided", first: "ab+ ab+", void: 1, second: "ab+ ab=", want: "[2] []"},
		{name: "erased", first: "cb= ab+ ba=", erased: "a", second: "cb= ab+ ba= ac=", want: "[4] []"},
		{name: "not the erased one", first: "cb= ab+", erased: "a", second: "cb+", want: "[1] [{1 1}]"},
	} {
		e, _ := tournament.New(tournament.Unpaired, 0, 0)
		guests, lines := Guests(nil, nil, model.FirstGuest), map[int]int{}
		if c.erased != "" {
			guests.ids[c.erased] = -7
		}
		games, _ := guests.Games(e, rowsOf(c.first))
		e, _ = e.RecordAll(games)
		delete(guests.ids, c.erased)
		for n := 1; n <= len(games) && !c.typed; n++ {
			lines[n] = n
		}
		if c.void != 0 {
			e, _ = e.Rule(tournament.Ruling{Pairing: c.void, Decision: tournament.Void, Reason: "wrong"})
		}

		found := Compare(rowsOf(c.second), e, lines, guests)
		var fresh []int
		for _, r := range found.New {
			fresh = append(fresh, r.Line)
		}
		if got := fmt.Sprint(fresh, found.Doubts); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
