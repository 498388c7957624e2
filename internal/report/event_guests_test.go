package report

import (
	"io"
	"strings"
	"testing"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

func TestARecordSaysWhoIsAGuest(t *testing.T) {
	rules, _ := tournament.New(tournament.Unpaired, 0, 0)
	rules, _ = rules.Record(tournament.Game{X: model.FirstGuest, O: 7, Board: "XOX/XOO/OXX", EnteredBy: 8})
	file, err := Event{Event: rules, Table: rules.Standings(), Names: map[game.PlayerID]string{model.FirstGuest: "Mara"}}.JSON()
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := Verify(&out, strings.NewReader(string(file))); err != nil || !strings.Contains(out.String(), "Mara\n") || !strings.Contains(out.String(), "Guests: 1 ") {
		t.Errorf("%v:\n%s", err, &out)
	}
	for _, change := range [][2]string{{"\"version\": 3,\n\t\"edition\": 3", `"version": 1`}, {`"guest": true`, `"guest": false`}} {
		err := Verify(io.Discard, strings.NewReader(strings.Replace(string(file), change[0], change[1], 1)))
		if err == nil || !strings.Contains(err.Error(), "guest") {
			t.Errorf("with %s: %v", change[1], err)
		}
	}
}
