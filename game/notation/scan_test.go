package notation_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"tictactoe/game/notation"
)

// transcript gives each line number with its board or its cause.
func transcript(r io.Reader) string {
	var entries []string
	for entry, err := range notation.Scan(r) {
		found := entry.Board.String()
		if refusal, ok := errors.AsType[notation.Error](err); ok {
			found = string(refusal.Cause)
		} else if err != nil {
			found = err.Error()
		}
		entries = append(entries, fmt.Sprint(entry.Line, " ", found))
	}
	return strings.Join(entries, ", ")
}

// In what a file should give, A is XXX/OOE/EEE and B is OXE/OXE/OEX.
var files = map[string]struct{ text, want string }{
	"a count":             {"2\n\nXXXOOEEEE\n\nOXEOXEOEX\n", "3 A, 5 B"},
	"a remark after it":   {"2# of boards - 2\nXXXOOEEEE\nOXEOXEOEX", "2 A, 3 B"},
	"a spreadsheet count": {"\"1\",,,,,,,,\nx,x,x,o,o,b,b,b,b", "2 A"},
	"too high a count":    {"Finals\n300 games\nXXXOOEEEE", "3 A, 2 wrong-count"},
	"too low a count":     {"1\nXXXOOEEEE\nOXEOXEOEX", "2 A, 3 B, 1 wrong-count"},
	"a counted bad line":  {"2\nXXXOOEEEE\nOXEOXEOE", "2 A, 3 board-length"},
	"a year is no count":  {"2024 finals\n2024-05-01\n=====\nXXXOOEEEE", "4 A"},
	"every line end":      {"XXXOOEEEE\r\n\r\nOXEOXEOEX\rXXXOOEEEE\n\rOXEOXEOEX\r", "1 A, 3 B, 4 A, 6 B"},
	"remarks and fences":  {"```csv\nXXXOOEEEE # quick\n# next\nOXEOXEOEX\n```", "2 A, 4 B"},
	"serial numbers":      {"1. XXXOOEEEE\n2,o,x,b,o,x,b,o,b,x\nGame 3: XXX OOE EEE", "1 A, 2 B, 3 A"},

	"rows under captions":  {"Game 1\nXXX\nOO.\n...\nX wins!\n\n2\nOX.\nOX.\nO.X", "2 A, 8 B"},
	"stacked rows":         {"XXX\nOO.\n...\nOX.\nOX.\nO.X", "1 A, 4 B"},
	"double-spaced rows":   {"XXX\n\nOO.\n\n...\n\n\nOX.\n\nOX.\n\nO.X\n\n", "1 A, 8 B"},
	"a row missing":        {"XXX\nOO.\nOX.\nOX.\nO.X\n\nXXXOOEEEE", "1 row-count, 7 A"},
	"dividers as rows":     {strings.Repeat("XXX\nOO.\n...\n---\n", 3) + "XXX\nOO.\n...", "1 row-count"},
	"a bad row":            {"XXX\nOO\n...\n\nOX.\nOX.\nO.X", "2 row-length, 5 B"},
	"rows and whole lines": {"XXXOOEEEE\nOX.\nOX.\nO.X\nO wins!\nXXXOOEEEE", "1 A, 2 B, 6 A"},

	"commas":                 {"a,b,c,d,e,f,g,h,i,won\nx,x,x,o,o,b,b,b,b,true", "2 A"},
	"semicolons and quotes":  {"sep=;\n\"x\";\"x\";\"x\";\"o\";\"o\";\"\";\"\";\"\";\"\";\"a, b\"", "2 A"},
	"tabs":                   {"x\tx\tx\to\to\t\t\t\t\no\tx\t\to\tx\t\to\t\tx\tO\t12", "1 A, 2 B"},
	"spaces":                 {"x1 x2 x3 x4 x5 x6 x7 x8 x9\nx x x o o b b b b X 0.5", "2 A"},
	"numbered columns":       {"1,2,3,4,5,6,7,8,9,class\nx,x,x,o,o,b,b,b,b,1", "2 A"},
	"spreadsheet padding":    {"Games,,,,,,,,,\n,,,,,,,,,\nx,x,x,o,o,b,b,b,b,\n,,,,,,,,,", "3 A"},
	"columns in reverse":     {"won,BR,BM,BL,MR,MM,ML,TR,TM,TL\nx,b,b,b,b,o,o,x,x,x\nx,b,b", "2 A, 3 not-a-board"},
	"column by column":       {"id;A1;A2;A3;B1;B2;B3;C1;C2;C3\n0;x;o;;x;o;;x;;", "2 A"},
	"a column before them":   {"winner,c1,c2,c3,c4,c5,c6,c7,c8,c9\no,o,x,b,o,x,b,o,b,x", "2 B"},
	"an index or a square":   {"0,x,x,x,o,o,b,b,b,b\n,x,o,x,o,x,o,x,o,x", "1 ambiguous, 2 ambiguous"},
	"a column too few":       {"x,x,x,o,o,b,b,b,positive", "1 board-length"},
	"a column amiss":         {"x,x,q,o,o,b,b,b,b,positive", "1 bad-character"},
	"words for empty":        {"x,NA,o,NA,NA,NA,NA,NA,NA\nXXXOOEEEE", "1 not-a-board, 2 A"},
	"a larger board":         {"x,x,x,o,o,b,b,b,b,x,o,x,o,b,b,b", "1 board-length"},
	"codes":                  {"1,1,1,-1,-1,0,0,0,0,won\n111220000", "1 numbers, 2 numbers"},
	"a slip in the first":    {"XQEEEEEEE\nXXXOOEEEE", "1 bad-character, 2 A"},
	"words among the boards": {"XXXOOEEEE\nforfeit\n12\n...\nOXEOXEOEX", "1 A, 2 not-a-board, 3 not-a-board, 4 row-count, 5 B"},
	"short boards":           {"XXXOOEEEE\nXXXO\nXO", "1 A, 2 board-length, 3 board-length"},
	"a long line":            {strings.Repeat("X", 50_000) + "\r\nXXXOOEEEE", "1 line-too-long, 2 A"},
	"the longest line":       {fmt.Sprintf("%4096s\r\n%4097s", "XXXOOEEEE", "XXXOOEEEE"), "1 A, 2 line-too-long"},
	"no board":               {"TL,TM,TR,ML,MM,MR,BL,BM,BR\n", "0 no-board"},
	"nothing":                {"", "0 no-board"},
}

func TestScan(t *testing.T) {
	boards := strings.NewReplacer("A", "XXX/OOE/EEE", "B", "OXE/OXE/OEX")
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			for _, r := range []io.Reader{strings.NewReader(file.text), iotest.OneByteReader(strings.NewReader(file.text))} {
				if diff := cmp.Diff(boards.Replace(file.want), transcript(r)); diff != "" {
					t.Fatal(diff)
				}
			}
		})
	}
}

func TestScanEndsWithTheReadersError(t *testing.T) {
	r := io.MultiReader(strings.NewReader("5\nXXXOOEEEE\n"), iotest.ErrReader(errors.New("unplugged")))
	if got, want := transcript(r), "2 XXX/OOE/EEE, 0 unplugged"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestScanReadsMoreStackedRowsThanItHolds(t *testing.T) {
	const boards = 2500
	got := transcript(strings.NewReader(strings.Repeat("XXX\nOO.\n...\n", boards)))
	if n := strings.Count(got, "XXX/OOE/EEE"); n != boards {
		t.Errorf("read %d boards, want %d", n, boards)
	}
}

func BenchmarkScan(b *testing.B) {
	for name, board := range map[string]string{
		"letters": "XEOEXOEOX\n",
		"table":   "x,b,o,b,x,o,b,o,x,positive\n",
		"rows":    "X E O\nE X O\nE O X\n\n",
	} {
		b.Run(name, func(b *testing.B) {
			const boards = 10_000
			file := strings.Repeat(board, boards)
			for b.Loop() {
				for _, err := range notation.Scan(strings.NewReader(file)) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.N*boards)/b.Elapsed().Seconds(), "boards/s")
		})
	}
}
