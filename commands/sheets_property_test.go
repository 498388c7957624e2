package commands

import (
	goflag "flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
	"tictactoe/internal/store/storetest"
)

var sheetSeed = goflag.Uint64("sheet-seed", 1, "the seed of the random corrections of sheets")

// randomRow draws from few names and boards, so that sheets often share rows by chance.
func randomRow(random *rand.Rand) string {
	names := []string{"Al", "Bo", "Cy", "Di", "Ed"}
	boards := []string{"XXX/OO./...", "XX./OOO/X..", "XOX/XOO/OXX"}
	players := random.Perm(len(names))
	return names[players[0]] + "," + names[players[1]] + "," + boards[random.IntN(len(boards))]
}

// edited adds, deletes and corrects some rows, and shuffles them.
func edited(random *rand.Rand, rows []string) []string {
	rows = slices.DeleteFunc(slices.Clone(rows), func(string) bool { return random.IntN(4) == 0 })
	for len(rows) == 0 || random.IntN(2) == 0 {
		rows = append(rows, randomRow(random))
	}
	random.Shuffle(len(rows), func(a, b int) { rows[a], rows[b] = rows[b], rows[a] })
	return rows
}

func readRows(t *testing.T, rows []string) sheet.Sheet {
	s, err := sheet.Read(t.Context(), []byte("X,O,Board\n"+strings.Join(rows, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// tableByName leaves out the seeds, which only say who was entered first.
func tableByName(e tournament.Event, people model.People) map[string]tournament.Standing {
	table := map[string]tournament.Standing{}
	for _, s := range e.Standings() {
		name := people[s.Player].Name
		s.Entrant = tournament.Entrant{}
		table[name] = s
	}
	return table
}

// Whatever is uploaded and whichever button is pressed, the table is what
// "tictactoe standings" gives for the files as they then stand.
func TestTheTableIsThatOfTheFiles(t *testing.T) {
	storetest.Each(t, func(t *testing.T, newDatabase storetest.Kind) {
		r := newRig(t, newDatabase(t))
		random := rand.New(rand.NewPCG(*sheetSeed, 0))
		call := host.Call{Guild: 1, Channel: 2, By: model.Person{ID: 7, Name: "Olga"}}
		next := func() host.Call {
			r.last++
			call.ID = r.last
			return call
		}
		pressed := map[sheet.Action]int{}
		for event := range 8 {
			name := fmt.Sprint("Event ", event)
			var files [][]string
			for range 12 {
				var rows []string
				n := random.IntN(len(files) + 1)
				if n < len(files) {
					rows = files[n]
				}
				rows = edited(random, rows)
				preview, err := r.host.Sheets.Preview(t.Context(), next(), readRows(t, rows), fmt.Sprint(n), name)
				if err != nil {
					t.Fatal(err)
				}
				change := preview.Changes[random.IntN(len(preview.Changes))]
				choice := host.SheetChoice{Preview: preview.ID, Action: change.Action, Replaces: change.Sheet, Reason: "corrected"}
				entry, err := r.host.Sheets.Post(t.Context(), next(), choice)
				if err != nil {
					t.Fatal(err)
				}
				pressed[change.Action]++
				if change.Sheet == 0 {
					files = append(files, rows)
				} else {
					files[change.Sheet-1] = rows
				}

				want, guests, err := readRows(t, slices.Concat(files...)).Tabulate(game.Classic)
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(tableByName(want, model.NewPeople(guests...)), tableByName(entry.Event.Event, entry.People)); diff != "" {
					t.Fatalf("with the files %q (-want +got):\n%s", files, diff)
				}
				if err := entry.Check(); err != nil {
					t.Fatal(err)
				}
			}
		}
		if len(pressed) != 3 {
			t.Errorf("not every action was tried: %v", pressed)
		}
	})
}
