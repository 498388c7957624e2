package notation

import (
	"slices"
	"strings"
)

// A layout says how the squares of a row, or of a board on one line, are written.
type layout struct {
	between, joint string // What parts two squares, and two rows on one line.
	open, end      bool   // Whether that also stands before the first square, and after the last.
	picture        string // One of [pictures], if it shows where the blanks are.
}

// A way is one layout's reading of a text, as three signs or nine.
type way struct {
	layout
	squares      string
	label, aside string // As in "2  X O X", and any other words beside the squares.
	first, last  bool   // A blank stands at the very start of the text, or at its very end.
	amid         bool   // The words are on both sides, so it may be one of them.
	spread       bool   // The board could also be a row of each of three.
}

func (w way) isBoard() bool { return len(w.squares) == 9 }
func (w way) isAlone() bool { return w.aside == "" }

// measure reads the layout off a text in which every square has a sign. It
// declines unless that one layout accounts for all that stands around them.
func measure(text string) (w way, ok bool) {
	if n := count(text, sign); n != 3 && n != 9 {
		return w, false
	}
	squares, gaps, start := make([]byte, 0, 9), make([]string, 0, 9), 0
	for i := range len(text) {
		if classes[text[i]]&sign != 0 {
			squares, gaps, start = append(squares, text[i]), append(gaps, text[start:i]), i+1
		}
	}
	before, gaps, after := gaps[0], gaps[1:], text[start:]
	w.squares, w.between = string(squares), parting(gaps[0])
	for i, gap := range gaps {
		like := gaps[0]
		if i%3 == 2 {
			like, w.joint = gaps[2], parting(gap)
			w.spread = (w.joint != w.between || w.joint == " " && gap != gaps[0]) && (gap == ",," || gap != "|" && strings.Trim(gap, " \t|") == "")
		}
		// In a row without blanks, any one separator will do for another.
		free := !w.isBoard() && !has(w.squares, blank) && len(parting(gap)) == 1 && len(w.between) == 1
		if gap != like && !free && (parting(gap) != parting(like) || w.isBoard() && has(gap, closing) != has(like, closing)) {
			return w, false
		}
	}
	left, right := parting(before[strings.LastIndexAny(before, "[({")+1:]), parting(after[:strings.IndexAny(after+"]", "])}")])
	if has(w.between, separator) {
		w.open, w.end = left == w.between, right == w.between
	}
	// Further separators and brackets may hold blanks, as may the spaces in "- X   O" and in a quoted "XOX ".
	repeats := func(margin string) bool { return len(margin) > 1 && strings.Contains(margin[1:], margin[:1]) }
	padded := (repeats(left) || repeats(right)) && (!w.isBoard() || has(w.squares, blank))
	bulleted := w.between == " " && has(w.squares[:1]+w.squares[2:3], dash|star) && strings.Count(gaps[0], " ") != strings.Count(gaps[1], " ")
	overlong := strings.Contains(text, `"`+w.squares+` "`) || strings.Contains(text, `" `+w.squares+`"`)
	// In " |X|O - note" and " /X/O // note" the first separator holds a blank, and the last square is none.
	shifted := w.between != parting(gaps[1]) && has(left+right, separator) && has(w.squares[:1]+w.squares[2:3], empty) || left == "/" && strings.HasSuffix(text, "/"+blankSign+"/")
	return w, !padded && !bulleted && !overlong && !shifted && !strings.Contains(text, "[ ]")
}

// parting gives the separator in a gap, or a space if it has only room.
func parting(gap string) string {
	inner := strings.Trim(gap, ` "~>[](){}`)
	if inner == "||" || inner == "//" {
		return inner[1:]
	} else if inner == "" && gap != "" {
		return " "
	}
	return inner
}

// axes are the labels that three rows may have: none, numbers, letters or bullets.
var axes = []string{"", "123", "012", "321", "210", "ABC", "abc", "CBA", "cba", "---", "***"}

// combine returns the board for each layout that reads all three rows. If none does,
// the rows may each have their own, unless one has a blank or could be a rule.
func combine(top, middle, bottom []way) (boards []string) {
	var mixed []string
	for _, a := range top {
		for _, b := range middle {
			for _, c := range bottom {
				switch s := a.squares + b.squares + c.squares; {
				case !slices.Contains(axes, a.label+b.label+c.label), a.amid, b.amid, c.amid:
				case a.picture == " ??? " && only(s[1:2]+s[4:5]+s[7:8], blank): // "| X O |" may have lost its spaces.
				case a.layout == b.layout && b.layout == c.layout:
					boards = append(boards, s)
				case !has(s, blank) && !only(a.squares, stroke) && !only(b.squares, stroke) && !only(c.squares, stroke):
					mixed = append(mixed, s)
				}
			}
		}
	}
	if boards == nil {
		return mixed
	}
	return boards
}
