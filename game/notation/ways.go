package notation

import (
	"math/bits"
	"slices"
	"strings"

	"tictactoe/game"
)

// A row is one way to read a text as three squares.
type row struct {
	style
	squares string
	askew   bool   // As "|X  |" is, if its pipes stand between squares.
	label   string // As in "2  X O X".
}

// A style is what the rows of one board share.
type style struct {
	*layout
	width int // Of a frame that positions count from.
}

// ways are all that the layouts make of a text.
type ways struct {
	rows   []row
	boards []string
	spread bool // A board could also be a row of each of three.
}

func (w ways) none() bool { return len(w.rows)+len(w.boards) == 0 }

var nineInQuotes = pattern(`^"([^/"]{3})/?([^/"]{3})/?([^/"]{3})/?"$`)

// try reads a text in every layout.
func (w *ways) try(text string) {
	w.rows = append(w.rows, rowsOf(text)...)
	for _, text := range unwrapped(text) {
		if text = strings.Trim(text, " "); len(text) < 8 {
			break
		}
		if count(text, sign|blank) == 9 && nineInQuotes().MatchString(text) {
			w.boards = append(w.boards, nineInQuotes().ReplaceAllString(text, "$1$2$3"))
		}
		for _, l := range layouts {
			parts, before := l.split(text), len(w.boards)
			// With a blank at an end, nine squares could be fewer in a frame, or ten.
			if s := l.squares(parts, 9); s != "" && (!has(s, blank) || l.open == l.end && (l != layout{between: "|"} || s[:1]+s[8:] != "  ")) {
				w.boards = append(w.boards, s)
			} else if len(parts) == 3 && l.stride == 0 {
				w.boards = append(w.boards, combine(rowsOf(parts[0]), rowsOf(parts[1]), rowsOf(parts[2]))...)
			}
			roomy := strings.Contains(text, "  ") || len(parts) == 3 && strings.ContainsAny(text, " \t")
			w.spread = w.spread || len(w.boards) > before && roomy && strings.Trim(l.between, " \t|") == ""
		}
	}
}

// rowsOf reads a text as a row in every layout.
func rowsOf(text string) (rows []row) {
	if count(text, sign&^(dash|underscore)) > 3 {
		return nil
	}
	for _, text := range unwrapped(text) {
		t := strings.TrimSpace(text)
		bulleted := strings.Contains(t, "  ") && has(t[:1], dash|star) && !has(t[len(t)/2:][:1], sign) // As in "- X   O".
		for i, l := range layouts {
			parts := l.split(text)
			s := l.squares(parts, 3)
			if s == "" || has(s, empty) && has(s, digit) || l.between == " " && bulleted {
				continue
			}
			r := row{style: style{&layouts[i], min(l.stride, 1) * len(t)}, squares: s}
			frame := strings.HasPrefix(l.between, "|") && len(parts[1]) > 2 && (l.open+l.end == "" || parts[0]+parts[2] == "")
			r.askew = frame && s[1] != ' ' && 2*strings.IndexByte(parts[1], s[1]) != len(parts[1])-1
			// Without a blank, a row goes with any other, as if it had been written plainly.
			plain, couldBeRule := row{style: style{&layouts[0], -1}, squares: s}, !has(s, sign&^(dash|underscore|star))
			if rows = append(rows, r); !has(s, blank) && !couldBeRule && !slices.Contains(rows, plain) {
				rows = append(rows, plain)
			}
		}
	}
	return rows
}

// axes are the labels that three rows may have: none, numbers, letters or bullets.
var axes = []string{"", "123", "012", "321", "210", "ABC", "abc", "CBA", "cba", "---", "***"}

// combine returns the board for each layout that reads all three rows.
func combine(top, middle, bottom []row) (boards []string) {
	for _, a := range top {
		for _, b := range middle {
			for _, c := range bottom {
				if a.style != b.style || a.style != c.style || slices.Contains(boards, a.squares+b.squares+c.squares) {
					continue
				}
				s := a.squares + b.squares + c.squares
				framed := (a.askew || b.askew || c.askew) && isBlank(s[:1]+s[2:4]+s[5:7]+s[8:])
				worded := (isWord(a.squares) || isWord(b.squares) || isWord(c.squares)) && has(s, upper)
				squeezed := a.stride == 1 && a.width > 5 && s[1:2]+s[4:5]+s[7:8] == "   " // "| X O |" may have lost its spaces.
				if !framed && !squeezed && !worded && slices.Contains(axes, a.label+b.label+c.label) {
					boards = append(boards, s)
				}
			}
		}
	}
	return boards
}

var marks = [256]game.Mark{'X': game.X, 'x': game.X, 'O': game.O, 'o': game.O, '0': game.O}

// interpret turns nine signs into marks, and gives any cause to doubt them.
// Only here, with the whole board in view, can it be told what a sign means.
func interpret(squares string) (r Reading, cause Cause) {
	all, numbered := classOf(squares), [2]bool{true, true} // From 0, and from 1.
	r.ZeroAsO = all&number == zero
	for i := range r.Board {
		if char := squares[i]; classes[char]&mark != 0 || char == '0' && r.ZeroAsO {
			r.Board[i] = marks[char]
		} else {
			numbered = [2]bool{numbered[0] && char == '0'+byte(i), numbered[1] && char == '1'+byte(i)}
		}
	}
	// One of two signs for empty may be a missing value, or a side, as in ⬛⬜❌. Underscores may draw a grid.
	grid := all&empty == blank|underscore && !has(squares[:6], blank) && !has(squares[6:], underscore)
	mixed := bits.OnesCount32(uint32(all&empty)) > 1 && !grid
	switch tooMany := all&empty == 0 && count(squares, zero) > 5; { // For O, so they may be empty squares.
	case r.ZeroAsO && (all&mark != cross || tooMany), all&digit != 0 && !numbered[0] && !numbered[1]:
		return r, Numbers
	case mixed && (all&(blank|rare) != 0 || all&cross == 0 || all&(nought|zero) == 0):
		return r, Ambiguous
	case all&coloured != 0 && all&mark != mark && !r.ZeroAsO && count(squares, mark)/2 == 2: // With four or five of each, the colour may be a side.
		return r, Ambiguous
	}
	return r, ""
}

// agreed interprets all the ways in which layouts read one text. This is the
// rule of the package: they must come to the same board.
func agreed(ways []string) (Reading, Cause) {
	reading, cause := Reading{}, NoBoard
	for i, squares := range ways {
		before, doubt := reading, cause
		if reading, cause = interpret(squares); i > 0 && (reading != before || cause != doubt) {
			return reading, Ambiguous
		}
	}
	return reading, cause
}

var wordLike = pattern(`^([Bb][xoe][xoeb]|[Bb]b[xoe]|[XOExoe](b[xoe]|[xoe]b))$`)

// isWord reports whether a row is spelt like "Bob" or "box".
func isWord(row string) bool { return has(row, letterB) && wordLike().MatchString(row) }
