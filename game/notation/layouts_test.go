package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tictactoe/game"
	"tictactoe/game/notation"
)

// A printer draws a board as some program might. It knows nothing of the reader's layouts.
type printer struct {
	empty, prefix, open, pad, between, end, rule, frame, joiner string
	trimmed                                                     bool
}

var printers = rapid.Custom(func(t *rapid.T) (p printer) {
	pick := func(name string, from ...string) string { return rapid.SampledFrom(from).Draw(t, name) }
	p.empty = pick("empty", " ", " ", " ", "E", ".", "_", "-", "*", "🟦", "0", "1")
	p.prefix = pick("prefix", "", "", "  ", "> ")
	p.open, p.end, _ = strings.Cut(pick("ends", "~", "~", "|~|", "│~│", "[~]", `"~"`, "'~',", "(~)", "`~`"), "~")
	p.pad = pick("pad", "", " ", "  ")
	p.between = pick("between", "", " ", "  ", "|", " | ", ",", ", ", ";", "\t", " │ ", "  |  ")
	p.joiner = pick("joiner", "\n", "\n", "\n", "/", " / ")
	if p.joiner == "\n" {
		p.rule = pick("rule", "", "", "---+---+---\n", "-----\n", "───┼───\n", "-|-|-\n", "___|___|___\n")
		p.frame = pick("frame", "", "", "+-------+\n", "=====\n")
	}
	p.trimmed = rapid.Bool().Draw(t, "trimmed")
	return p
})

func (p printer) print(b game.Board) string {
	var squares, rows []string
	for i, mark := range b {
		switch {
		case mark != game.Empty:
			squares = append(squares, mark.String())
		case p.empty == "0", p.empty == "1":
			squares = append(squares, string(p.empty[0]+byte(i)))
		default:
			squares = append(squares, p.empty)
		}
	}
	for row := range slices.Chunk(squares, 3) {
		text := p.open + p.pad + strings.Join(row, p.between) + p.pad + p.end
		if p.trimmed {
			text = strings.TrimRight(text, " ")
		}
		rows = append(rows, text)
	}
	if p.joiner != "\n" {
		return p.prefix + strings.Join(rows, p.joiner)
	}
	return strings.TrimSuffix(p.frame+p.prefix+strings.Join(rows, "\n"+p.rule+p.prefix)+"\n"+p.frame, "\n")
}

// positions are boards in which the sides have taken turns.
var positions = rapid.Custom(func(t *rapid.T) (b game.Board) {
	order := rapid.Permutation(b.Free()).Draw(t, "order")
	for i, square := range order[:rapid.IntRange(1, 9).Draw(t, "moves")] {
		b[square] = game.Mark(1 + i%2)
	}
	return b
})

func TestAnyLayoutIsReadRightlyOrRefused(t *testing.T) {
	tried, read := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		want := positions.Draw(t, "board")
		text := printers.Draw(t, "printer").print(want)
		got, err := notation.Read(text)
		if tried++; err == nil {
			read++
		}
		if err == nil && got.Board != want {
			t.Fatalf("%s, printed as\n%s\nreads as %s", want, text, got.Board)
		}
	})
	if 4*read < 3*tried {
		t.Errorf("only %d of %d were read", read, tried)
	}
}

func TestANoteBesideARowIsNoSquare(t *testing.T) {
	formats := []string{"[%s][%s][%s]", "['%s', '%s', '%s']", " %s | %s | %s ", "%s|%s|%s", "| %s | %s | %s |", "%s,%s,%s", `"%s" "%s" "%s"`}
	notes := []string{"%s  X to move", "%s (X to move)", "%s   O = Tom", "%s  X's turn", "%s  X: 3  O: 2", "Player X  %s", "%s - mine", "%s . mine", "%s -> mine", "INFO - %s"}
	rapid.Check(t, func(t *rapid.T) {
		want := positions.Draw(t, "board")
		rows := style{[3]string{" ", "X", "O"}, rapid.SampledFrom(formats).Draw(t, "format")}.rows(want)
		at := rapid.IntRange(0, 2).Draw(t, "row")
		rows[at] = fmt.Sprintf(rapid.SampledFrom(notes).Draw(t, "note"), rows[at])
		text := strings.Join(rows, "\n")
		if got, err := notation.Read(text); err == nil && got.Board != want {
			t.Fatalf("%s\nreads as %s", text, got.Board)
		}
	})
}

// Words on every line may cost a board, but never in silence, and they never move its squares.
func TestALogIsReadRightlyOrRefused(t *testing.T) {
	boards := []string{"EXO/EOX/EEX", "XOE/OXE/XEE", "XOX/EOE/EXO"}
	for _, line := range []string{"[INFO] %s", "INFO %s", "root - INFO - %s", "12:00:01 %s", "%s - note", "%s -> note", "%s  # note", "%s // note", "%s, note", "- %s - note"} {
		for _, row := range []string{"%s|%s|%s", " %s | %s | %s ", "%s,%s,%s", "%s / %s / %s", "|%s %s %s|", "[%s] [%s] [%s]"} {
			for _, board := range boards {
				text := "XXX\nOOE\nEEE\n"
				for squares := range strings.SplitSeq(strings.ReplaceAll(board, "E", " "), "/") {
					text += "\n" + fmt.Sprintf(line, fmt.Sprintf(row, squares[:1], squares[1:2], squares[2:]))
				}
				entries := 0
				for entry, err := range notation.Scan(strings.NewReader(text)) {
					if entries++; err == nil && entry.Line > 1 && entry.Board.String() != board {
						t.Errorf("%q has %s", text, entry.Board)
					}
				}
				if entries < 2 {
					t.Errorf("%q loses a board in silence", text)
				}
			}
		}
	}
}

func TestALostRowCostsOnlyItsOwnBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		joints := rapid.SampledFrom([][2]string{{"", "=====\n"}, {"-+-+-\n", ""}, {"-+-+-\n", "=====\n"}, {"=====\n", "=====\n=====\n"}}).Draw(t, "joints")
		boards := rapid.SliceOfN(positions, 3, 6).Draw(t, "boards")
		spoilt := rapid.IntRange(0, len(boards)-1).Draw(t, "spoilt")
		var drawings, got, want []string
		for i, b := range boards {
			rows := strings.Split(b.String(), "/")
			if want = append(want, b.String()); i == spoilt {
				rows, want[i] = rows[1:], "refused"
			}
			drawings = append(drawings, strings.Join(rows, "\n"+joints[0])+"\n")
		}
		text := strings.Join(drawings, joints[1])
		for entry, err := range notation.Scan(strings.NewReader(text)) {
			if got = append(got, entry.Board.String()); err != nil {
				got[len(got)-1] = "refused"
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%s\ngave %q, want %q", text, got, want)
		}
	})
}

func TestASpoiltLineCostsOnlyItsOwnBoard(t *testing.T) {
	formats := []string{
		"#########", "### ### ###", "#,#,#,#,#,#,#,#,#,won", "Mara;Bo;#;#;#;#;#;#;#;#;#", `["###","###","###"]`,
		"###\n###\n###", "###\n###\n###\n", "# | # | #\n--+---+--\n# | # | #\n--+---+--\n# | # | #\n",
		"Next game\n# # #\n# # #\n# # #\n", "---------\n| # # # |\n| # # # |\n| # # # |\n---------",
	}
	rapid.Check(t, func(t *rapid.T) {
		format := rapid.SampledFrom(formats).Draw(t, "format")
		boards := rapid.SliceOfN(positions, 5, 7).Draw(t, "boards")
		var lines []string
		for _, b := range boards {
			text := format
			for _, mark := range b {
				text = strings.Replace(text, "#", mark.String(), 1)
			}
			lines = append(lines, strings.Split(text, "\n")...)
		}
		height := len(lines) / len(boards)
		at := rapid.IntRange(height, len(lines)-height-1).Filter(func(i int) bool { return strings.ContainsAny(lines[i], "XOE") }).Draw(t, "line")
		square := strings.LastIndexAny(lines[at], "XOE")
		before, after := lines[at][:square], lines[at][square+1:]
		lines[at] = rapid.SampledFrom([]string{"forfeit", before + "Q" + after, before + "?" + after, before + "XO" + after}).Draw(t, "spoilt")

		var got, want []string
		for entry, err := range notation.Scan(strings.NewReader(strings.Join(lines, "\n"))) {
			if got = append(got, entry.Board.String()); err != nil {
				got[len(got)-1] = fmt.Sprint("line ", entry.Line)
			}
		}
		for _, b := range boards {
			want = append(want, b.String())
		}
		if want[at/height] = fmt.Sprint("line ", at+1); !slices.Equal(got, want) {
			t.Fatalf("%s\ngave %q, want %q", strings.Join(lines, "\n"), got, want)
		}
	})
}
