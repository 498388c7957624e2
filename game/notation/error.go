package notation

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"
)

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

var sentences = map[Cause]string{
	BadCharacter:  "{place} has {quoted}, which is not X, O or E (for empty)",
	RowLength:     "{place} has {n} square{s}, not 3; write E for an empty one",
	RowCount:      "found {n} row{s}, but a board has 3",
	BoardLength:   "the board has {n} square{s}, not 9; write E for an empty one",
	Numbers:       "numbers could stand for X, O or an empty square; write X, O and E",
	Ambiguous:     "{quoted} can be read in more than one way; write the board as in XEO/EXO/EOX",
	SeveralBoards: "found more than one board where one was expected",
	NoBoard:       "found no board; write one as in XEO/EXO/EOX",
	LineTooLong:   "the line is longer than {n} bytes",
	NotABoard:     "{quoted} is not a board; start a remark with #",
	WrongCount:    "the count says {text}, but the file has {n} board{s}",
}

func (e Error) Error() string {
	place, plural := "the board", "s"
	if e.Row != 0 {
		place = fmt.Sprint("row ", e.Row)
	}
	if e.Count == 1 {
		plural = ""
	}
	values := strings.NewReplacer("{place}", place, "{quoted}", fmt.Sprintf("%q", e.Text), "{text}", e.Text, "{n}", fmt.Sprint(e.Count), "{s}", plural)
	return values.Replace(cmp.Or(sentences[e.Cause], string(e.Cause)))
}

// quoting makes an error quote only what was written, and at most 30 characters of it.
func (e Error) quoting(written string) Error {
	if e.Cause == Ambiguous || e.Cause == NotABoard || !strings.Contains(written, e.Text) {
		if e.Text = strings.TrimSpace(written); utf8.RuneCountInString(e.Text) > 30 {
			e.Text = fmt.Sprintf("%.29s…", e.Text)
		}
	}
	return e
}
