package notation

import (
	"bytes"
	"strings"
)

// A kind is what a line turns out to be.
type kind uint8

const (
	gap         kind = iota // Nothing but separators.
	rule                    // A line drawn across.
	ruleOrBoard             // Nine dashes or underscores: its neighbours decide.
	prose
	row
	badRow
	board
	badBoard
)

// A line is what can be told from one line of text alone.
type line struct {
	group
	err  Error // For a badRow or a badBoard, or in case a spread board is refused.
	kind kind

	worded bool // Words share the line with a row, or stand before a board.
	label  byte // The character before a row, as in "2 X O X".

	tenth     byte  // A lone character or a blank after a board.
	spills    uint8 // How many more squares follow it.
	spread    bool  // A board could also be a row of each of three.
	mayBeRule bool  // The lines above a ruleOrBoard make it no sure board.
}

// mostOfABoard is the number of squares from which a line was meant as a board.
const mostOfABoard = 6

func refuse(err Error) line { return line{kind: badBoard, err: err} }

// classify reads a line, given as its text and its tokens.
func classify(text []byte, ts tokens, from source) line {
	has := ts.has()
	if has&(letter|dot|number|foreign) == 0 {
		return classifyDrawing(text, ts, has)
	}
	if l, found := findBoard(ts, has, from); found {
		return l
	}
	if l, found := findRow(ts, has); found {
		return l
	}
	if has&word == 0 {
		return classifyMiscount(ts.unframed(), has)
	}
	l := classifyWords(ts)
	if l.kind == prose && from == file && isRecord(text, ts) {
		return refuse(Error{Cause: NotABoard})
	}
	return l
}

// classifyDrawing tells rules from empty squares, which are drawn alike.
func classifyDrawing(text []byte, ts tokens, has class) line {
	if has&stop != 0 {
		return line{kind: rule}
	}
	if g, ok := ts.row(); ok && len(bytes.TrimSpace(text)) > 0 {
		return line{kind: row, group: g}
	}
	if has&empty == 0 {
		return line{kind: gap}
	}
	if g, rest, ok := ts.board(); ok && len(rest) == 0 {
		return line{kind: ruleOrBoard, group: g}
	}
	return line{kind: rule}
}

// findBoard looks for a whole board in each phrase of a line.
func findBoard(ts tokens, has class, from source) (l line, found bool) {
	worded, others := has&word != 0, 0
	for start, phrase := range ts.phrases {
		if worded {
			phrase = withoutFullStop(phrase)
		}
		g, rest, ok := phrase.board()
		// A table may go on after its ninth column, and a sentence after its
		// board, but not with what would make a fourth row.
		extra, allowed := rest.count(), 0
		if from == file || worded && g.width > 1 {
			allowed = 2
		}
		switch {
		case !ok, g.has&(letter|empty) == 0, worded && g.width > 1 && g.has&letter == 0:
			if phrase.has()&letter != 0 {
				others = max(others, phrase.count())
			}
			continue
		case found, extra >= 9:
			return refuse(Error{Cause: SeveralBoards}), true
		case extra > allowed, from == message && g.width == 1 && len(rest) > 0 && rest.has() != blank:
			return refuse(Error{Cause: BoardLength, Count: len(phrase.unframed().squares())}), true
		case g.doubtful():
			return refuse(Error{Cause: Ambiguous}), true
		}
		g.labelled = g.labelled || start > 0
		l, found = line{kind: board, group: g, worded: start > 0, spills: uint8(extra)}, true
		if len(rest) > 0 && len(rest[0].text) == 1 {
			l.tenth = rest[0].text[0]
		}
	}
	if found && others >= mostOfABoard {
		return refuse(Error{Cause: SeveralBoards}), true
	}
	return l, found
}

// withoutFullStop drops the dot that ends a sentence such as "I got XOX OXO XOX."
func withoutFullStop(phrase tokens) tokens {
	last := len(phrase) - 1
	if phrase[last].has&dot == 0 {
		return phrase
	}
	text, cut := bytes.CutSuffix(phrase[last].text, []byte("."))
	if !cut || len(text)%3 != 0 || len(text) == 0 || bytes.Count(phrase.squares(), []byte(".")) > 1 {
		return phrase
	}
	return append(phrase[:last:last], token{text, phrase[last].has &^ dot})
}

// findRow reads a line that is a row, perhaps after an axis label or a bullet.
func findRow(ts tokens, has class) (line, bool) {
	if g, ok := ts.row(); ok && has&word == 0 {
		return line{kind: row, group: g}, true
	}
	if ts[0].has&edge != 0 {
		ts = ts.unframed()
	}
	label := bytes.TrimSuffix(ts[0].text, []byte("."))
	if len(label) == 1 && ts[0].has&(mark|stop) == 0 && ts[1:].has()&word == 0 {
		if g, ok := ts[1:].row(); ok {
			return line{kind: row, group: g, label: label[0]}, true
		}
	}
	return line{}, false
}

// classifyMiscount says what is wrong with a line of squares that is neither a
// row nor a board.
func classifyMiscount(ts tokens, has class) line {
	n := len(ts.squares())
	switch {
	case has&letter == 0 && has&number != 0:
		return classifyNumbers(ts)
	case n == 3:
		return line{kind: badRow, group: group{has: has}, err: Error{Cause: Ambiguous}}
	case n == 9:
		return refuse(Error{Cause: Ambiguous})
	case n < mostOfABoard:
		return line{kind: badRow, group: group{has: has}, err: Error{Cause: RowLength, Count: n}}
	}
	return refuse(Error{Cause: BoardLength, Count: n})
}

// classifyNumbers tells numeric codes from dates, serial numbers and headings.
func classifyNumbers(ts tokens) line {
	squares := string(ts.squares())
	switch {
	case strings.HasPrefix(squares, "123456789"), strings.HasPrefix(squares, "012345678"):
		return line{kind: prose}
	case len(ts) >= 9 && ts[1:].has()&number != 0, len(squares) == 9 && ts.has()&^number == 0:
		return refuse(Error{Cause: Numbers})
	case len(ts) == 3 && ts.has()&blank == 0:
		return line{kind: badRow, group: group{has: ts.has()}, err: Error{Cause: Numbers}}
	}
	return line{kind: prose}
}

// classifyWords tells prose from a mistyped board, and finds a row beside words.
func classifyWords(ts tokens) line {
	if l, found := findMistyped(ts); found {
		return l
	}
	l := line{kind: prose}
	for start, phrase := range ts.phrases {
		if has := phrase.has(); start == 0 && len(phrase) >= 9 && has&letter == 0 && has&number != 0 {
			return classifyNumbers(phrase)
		}
		after := ts[start+len(phrase):]
		if start > 0 && len(phrase) > 1 && phrase[0].isNumber() { // As in "row 1 XOX".
			phrase = phrase[1:]
		}
		switch g, ok := withoutFullStop(phrase).row(); {
		case !ok, g.has&letter == 0, g.mayBeWord:
		case g.has&(upper|lower) == upper|lower: // In mixed case, these are short words.
		case start > 0 && after.has()&^stop != 0:
			// Amid a sentence it may be words too. It is not read, but it holds
			// a row's place, which an ellipsis nearby might otherwise take.
			if l.kind == prose && g.has&mark != 0 {
				l = line{kind: badRow, group: g, worded: true, err: Error{Cause: Ambiguous}}
			}
		case l.kind == row:
			return refuse(Error{Cause: Ambiguous})
		default:
			l = line{kind: row, group: g, worded: true}
		}
	}
	return l
}

// excerpt shortens a line for an error.
func excerpt(text []byte) string {
	const most = 30
	runes := bytes.Runes(bytes.TrimSpace(text))
	if len(runes) > most {
		runes = append(runes[:most-1], '…')
	}
	return string(runes)
}
