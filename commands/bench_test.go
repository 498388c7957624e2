//go:build unix

package commands

import (
	"cmp"
	goflag "flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
	"time"

	"tictactoe/internal/sheet"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/view"
)

// A size says how large a tour's inputs are.
type size struct {
	members, games  int // In the server's history.
	results, guests int // In a sheet.
	players         int // In a tournament.
	boards          int // In a file.
	repeats         int // Of a step that changes nothing.
}

var storedGames = goflag.Int("games", 100_000, "the games in the large server of BenchmarkEveryFeature")

func TestTheBenchmarkCoversEveryFeature(t *testing.T) {
	tour := newTour(t, storetest.SQLite(t), size{members: 5, games: 10, results: 4, guests: 4, players: 4, boards: 2, repeats: 1})
	tour.visitDiscord()

	features := []string{buttonName(view.Answer)}
	for action := range buttons {
		features = append(features, buttonName(action))
	}
	for _, c := range allCommands() {
		features = append(features, "/"+c.name)
		for _, o := range c.options {
			if o.suggest != nil {
				features = append(features, autocompleteName(c.name, o.Name))
			}
		}
	}
	for _, feature := range features {
		if !tour.visited[feature] {
			t.Errorf("%s has no step in bench_steps_test.go", feature)
		}
	}
}

// BenchmarkEveryFeature prints the median CPU time of every feature, the slowest first. It
// includes PostgreSQL if TEST_DATABASE_URL is set, but not the time of that server.
func BenchmarkEveryFeature(b *testing.B) {
	program := buildProgram(b)
	small := size{members: 20, games: 100, results: 100, guests: 200, players: 8, boards: 10, repeats: 5}
	large := size{members: 20_000, games: *storedGames, results: sheet.MaxRows - 10, guests: 2 * sheet.MaxRows, players: 256, boards: 50_000, repeats: 5}
	var columns []column
	for _, c := range []struct {
		name     string
		database storetest.Kind
		size     size
	}{
		{"sqlite-small", storetest.SQLite, small},
		{"sqlite-large", storetest.SQLite, large},
		{"postgres-small", storetest.Postgres, small},
		{"postgres-large", storetest.Postgres, large},
	} {
		b.Run(c.name, func(b *testing.B) {
			all := timings{}
			for b.Loop() {
				tour := newTour(b, c.database(b), c.size)
				tour.times = all
				tour.visitDiscord()
				tour.visitTerminal(program)
			}
			columns = append(columns, column{c.name, all})
		})
	}
	if err := printSlowestFirst(columns); err != nil {
		b.Fatal(err)
	}
}

// timings holds the CPU times of each step.
type timings map[string][]time.Duration

func (t timings) median(step string) time.Duration {
	return slices.Sorted(slices.Values(t[step]))[len(t[step])/2]
}

type column struct {
	name string
	timings
}

func printSlowestFirst(columns []column) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	worst := map[string]time.Duration{}
	for _, c := range columns {
		fmt.Fprint(table, c.name, "\t")
		for step := range c.timings {
			worst[step] = max(worst[step], c.median(step))
		}
	}
	fmt.Fprintln(table, "  CPU time in ms")
	for _, step := range slices.SortedFunc(maps.Keys(worst), func(a, b string) int { return cmp.Compare(worst[b], worst[a]) }) {
		for _, c := range columns {
			if c.timings[step] != nil {
				fmt.Fprintf(table, "%.1f", c.median(step).Seconds()*1000)
			}
			fmt.Fprint(table, "\t")
		}
		fmt.Fprintln(table, " ", step)
	}
	return table.Flush()
}
