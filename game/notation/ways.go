package notation

import (
	"slices"
	"strings"
)

// A row is one way to read a text as three squares.
type row struct {
	style
	squares string
	askew   bool   // As "|X  |" is, if its pipes stand between squares.
	label   string // As in "2  X O X".
}

// A style is what the rows of one board have in common.
type style struct {
	layout
	width int // Of a frame that positions count from.
}

// spelt is the style of rows without a blank, whose layouts need not match.
var spelt = style{width: -1}

// ways are all that the layouts make of a text.
type ways struct {
	rows   []row
	boards []string
	spread bool // A board could also be a row of each of three.
}

func (w ways) none() bool { return len(w.rows)+len(w.boards) == 0 }

// try reads a text in every layout.
func (w *ways) try(text string) {
	w.rows = append(w.rows, rowsOf(text)...)
	for _, text := range unwrapped(text) {
		if text = strings.Trim(text, " "); len(text) < 8 {
			break
		}
		if len(text) == 11 && text[0] == '"' && text[10] == '"' && count(text, sign|blank) == 9 {
			w.boards = append(w.boards, text[1:10])
		}
		for _, l := range layouts {
			parts, before := l.split(text), len(w.boards)
			// With a blank at an end, nine squares could be fewer in a frame, or ten.
			if s, ok := l.squares(parts, 9); ok && (!has(s, blank) || l.open == l.end && (l != layout{between: "|"} || s[:1]+s[8:] != "  ")) {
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
		for _, l := range layouts {
			parts := l.split(text)
			s, ok := l.squares(parts, 3)
			// In "- X   O" the dash is a bullet, and the spaces are a square.
			bullet := ok && l.between == " " && has(s[:1], dash|star) && strings.Contains(text, "  ") && byPosition("|"+strings.TrimSpace(text)+"|", len(strings.TrimSpace(text))/2) == nil
			if !ok || bullet || has(s, empty) && has(s, digit) {
				continue
			}
			r := row{style: style{l, min(l.stride, 1) * len(strings.TrimSpace(text))}, squares: s}
			frame := l.between == "|" && len(parts[1]) > 2 && (l.open == "" || parts[0]+parts[2] == "")
			r.askew = frame && s[1] != ' ' && 2*strings.IndexByte(parts[1], s[1]) != len(parts[1])-1
			if rows = append(rows, r); !has(s, blank) && has(s, sign&^(dash|underscore|star)) && !slices.Contains(rows, row{style: spelt, squares: s}) {
				rows = append(rows, row{style: spelt, squares: s})
			}
		}
	}
	return rows
}

// axes are the labels that three rows may have: none, numbers, letters or bullets.
var axes = []string{"", "123", "012", "321", "210", "ABC", "abc", "---", "***"}

// combine returns the board for each style that reads all three rows.
func combine(top, middle, bottom []row) (boards []string) {
	for _, a := range top {
		for _, b := range middle {
			for _, c := range bottom {
				if a.style != b.style || a.style != c.style || !slices.Contains(axes, a.label+b.label+c.label) {
					continue
				}
				s := a.squares + b.squares + c.squares
				framed := (a.askew || b.askew || c.askew) && isBlank(s[:1]+s[2:4]+s[5:7]+s[8:])
				worded := has(s, upper) && (isWord(a.squares) || isWord(b.squares) || isWord(c.squares))
				if !framed && !worded && !slices.Contains(boards, s) {
					boards = append(boards, s)
				}
			}
		}
	}
	return boards
}
