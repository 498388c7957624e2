package notation_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tictactoe/game"
	"tictactoe/game/notation"
)

// Every run tries the same cases, unless -rapid.seed or -rapid.checks says otherwise.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "2000")
	_ = flag.Set("rapid.nofailfile", "true")
}

// A style writes rows: each mark as a symbol, and those into a format.
type style struct {
	symbols [3]string // Empty, X and O.
	format  string
}

func (s style) rows(b game.Board) (rows []string) {
	for row := range slices.Chunk(b[:], 3) {
		rows = append(rows, fmt.Sprintf(s.format, s.symbols[row[0]], s.symbols[row[1]], s.symbols[row[2]]))
	}
	return rows
}

var (
	boards = rapid.Custom(func(t *rapid.T) (b game.Board) {
		for i := range b {
			b[i] = game.Mark(rapid.IntRange(0, 2).Draw(t, "mark"))
		}
		return b
	})
	styles = rapid.Custom(func(t *rapid.T) style {
		return style{
			rapid.SampledFrom([][3]string{
				{"E", "X", "O"}, {"b", "x", "o"}, {".", "x", "O"}, {"_", "Х", "о"}, {"-", "X", "O"},
				{"⬜", "❌", "⭕️"}, {":white_large_square:", ":x:", ":o:"}, {"．", "ｘ", "Ｏ"},
			}).Draw(t, "symbols"),
			rapid.SampledFrom([]string{
				"%s%s%s", "%s %s %s", " %s | %s | %s ", "|%s|%s|%s|", "%s,%s,%s", "[%s][%s][%s]", "> %s\t%s\t%s", "`%s%s%s`",
			}).Draw(t, "format"),
		}
	})
	chat = rapid.SampledFrom([]string{"", "who won?", "Bob, look at this box...", "X or O", "<@42> be fair", "```", "game 3:"})
)

func TestEveryStyleReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := boards.Draw(t, "board")
		rows := styles.Draw(t, "style").rows(want)
		between := rapid.SampledFrom([]string{"\n", "\r\n", "\n-+-+-\n", "\n---------\n", "\n───┼───\n"}).Draw(t, "between")
		text := chat.Draw(t, "above") + "\n" + strings.Join(rows, between) + "\n" + chat.Draw(t, "below")
		if got, err := notation.Read(text); err != nil || got.Board != want {
			t.Fatalf("Read(%q) = %v, %v", text, got, err)
		}
		if got, err := notation.ReadRows(rows[0], rows[1], rows[2]); err != nil || got.Board != want {
			t.Fatalf("ReadRows(%q) = %v, %v", rows, got, err)
		}
	})
}

// Whatever is said beside a board, it is read rightly or not at all.
func TestWordsNeverChangeAReading(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields("ox be Bob box xoxo ex oboe X O b ... - -- 1 2 0 12 B2 won a ? : , | ( ) **"))
	words := rapid.Map(rapid.SliceOfN(word, 0, 4), func(words []string) string { return strings.Join(words, " ") })
	rapid.Check(t, func(t *rapid.T) {
		want := boards.Draw(t, "board")
		rows := style{[3]string{"E", "X", "O"}, rapid.SampledFrom([]string{"%s%s%s", "%s %s %s"}).Draw(t, "format")}.rows(want)
		parts := slices.Concat([]string{words.Draw(t, "before")}, rows, []string{words.Draw(t, "after")})
		text := strings.Join(parts, rapid.SampledFrom([]string{" ", "\n"}).Draw(t, "between"))
		if got, err := notation.Read(text); err == nil && got.Board != want {
			t.Fatalf("Read(%q) = %v", text, got)
		}
	})
}

// A line of a file with a square lost, added or mistyped is reported, even as its first.
func TestNoSlipGoesUnreported(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := strings.ReplaceAll(boards.Draw(t, "board").String(), "/", "")
		at := rapid.IntRange(0, 8).Draw(t, "at")
		line = line[:at] + rapid.SampledFrom([]string{"", "XO", "Q", "?", " ", "é", "\x00", "\xff"}).Draw(t, "slip") + line[at+1:]
		got := transcript(strings.NewReader(line + "\nXXXOOEEEE"))
		if first, _, _ := strings.Cut(got, ","); !strings.HasPrefix(first, "1 ") || strings.Contains(first, "/") {
			t.Fatalf("%q gave %s", line, got)
		}
	})
}

func requireRefusal(t *testing.T, err error) {
	t.Helper()
	refusal, ok := errors.AsType[notation.Error](err)
	if !ok || refusal.Error() == string(refusal.Cause) || len([]rune(refusal.Text)) > 30 {
		t.Fatalf("not a short, known refusal: %#v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range waysToWriteABoard {
		f.Add(text)
	}
	for _, c := range doubtfulMessages {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := notation.Read(text)
		if err != nil {
			requireRefusal(t, err)
		} else if again, err := notation.Read(first.Board.String()); err != nil || again.Board != first.Board {
			t.Fatalf("%s read back as %v, %v", first.Board, again, err)
		}
	})
}

func FuzzReadRows(f *testing.F) {
	f.Add("X| |O", "⬜❌⭕", "7 0 x")
	f.Fuzz(func(t *testing.T, row1, row2, row3 string) {
		_, err := notation.ReadRows(row1, row2, row3)
		if err == nil {
			return
		}
		requireRefusal(t, err)
		if refusal, _ := errors.AsType[notation.Error](err); refusal.Row < 1 || refusal.Row > 3 {
			t.Fatalf("no row is named: %#v", err)
		}
	})
}

func FuzzScan(f *testing.F) {
	for _, file := range files {
		f.Add(file.text[:min(len(file.text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		found, last := false, 0
		for entry, err := range notation.Scan(strings.NewReader(text)) {
			found = true
			if err != nil {
				requireRefusal(t, err)
				continue
			}
			if entry.Line <= last {
				t.Fatalf("line %d came after line %d", entry.Line, last)
			}
			last = entry.Line
		}
		if !found {
			t.Fatal("neither a board nor a refusal")
		}
	})
}
