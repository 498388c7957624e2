package notation

import "fmt"

// A Cause is the reason for which text was refused.
type Cause string

// The causes, each with the fields of [Error] that it fills.
const (
	// BadCharacter: Text is a character that is no square. Row is set if it stood in a row.
	BadCharacter Cause = "bad-character"
	// RowLength: row Row has Count squares.
	RowLength Cause = "row-length"
	// RowCount: Count rows follow each other.
	RowCount Cause = "row-count"
	// BoardLength: a board on one line has Count squares.
	BoardLength Cause = "board-length"
	// Numbers: the squares are numeric codes, which mean something else to everyone.
	Numbers Cause = "numbers"
	// Ambiguous: the excerpt in Text can be read in more than one way.
	Ambiguous Cause = "ambiguous"
	// SeveralBoards: a message, or one line of a file, holds more than one board.
	SeveralBoards Cause = "several-boards"
	// NoBoard: nothing in the message or file looks like a board.
	NoBoard Cause = "no-board"
	// LineTooLong: a line has more than Count bytes. Row is set by [ReadRows].
	LineTooLong Cause = "line-too-long"
	// NotABoard: in a file, the excerpt in Text stands where a board should.
	NotABoard Cause = "not-a-board"
	// WrongCount: a file announces the number of boards in Text, but holds Count.
	WrongCount Cause = "wrong-count"
)

// An Error says why text was refused.
type Error struct {
	Cause Cause
	Row   int    // 1 to 3, or 0 if the error is not about one row.
	Text  string // A character or a short excerpt of the input, not escaped.
	Count int
}

func (e Error) Error() string {
	place := "the board"
	if e.Row != 0 {
		place = fmt.Sprint("row ", e.Row)
	}
	switch e.Cause {
	case BadCharacter:
		return fmt.Sprintf("%s has %q, which is not X, O or E (for empty)", place, e.Text)
	case RowLength:
		return fmt.Sprintf("%s has %s, not 3; write E for an empty one", place, plural(e.Count, "square"))
	case RowCount:
		return fmt.Sprintf("found %s, but a board has 3", plural(e.Count, "row"))
	case BoardLength:
		return fmt.Sprintf("the board has %s, not 9; write E for an empty one", plural(e.Count, "square"))
	case Numbers:
		return "numbers could stand for X, O or an empty square; write X, O and E"
	case Ambiguous:
		return fmt.Sprintf("%q can be read in more than one way; write the board as in XEO/EXO/EOX", e.Text)
	case SeveralBoards:
		return "found more than one board where one was expected"
	case NoBoard:
		return "found no board; write one as in XEO/EXO/EOX"
	case LineTooLong:
		return fmt.Sprintf("the line is longer than %d bytes", e.Count)
	case NotABoard:
		return fmt.Sprintf("%q is not a board; start a remark with #", e.Text)
	case WrongCount:
		return fmt.Sprintf("the count says %s, but the file has %s", e.Text, plural(e.Count, "board"))
	}
	return string(e.Cause)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
