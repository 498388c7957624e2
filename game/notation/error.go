package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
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

// Nothing from here on leads to a reading. It names what is wrong with a line
// that no layout reads, and so keeps a slip from passing as words.

// miscounted says what is wrong with a line of nothing but signs and separators.
func (l line) miscounted(text string) *line {
	switch n := countSquares(text); {
	case !has(text, letter) && has(text, number) && len(tokens(text)) >= 9:
		return l.refused(board, Error{Cause: Numbers})
	case !has(text, letter) && (has(text, number) || n < mostOfABoard):
		return l.refused(words, Error{Cause: NotABoard})
	case n == 1:
		return l.refused(short, Error{Cause: RowLength, Count: n})
	case n == 3:
		return l.refused(badRow, Error{Cause: Ambiguous})
	case n == 9:
		return l.refused(board, Error{Cause: Ambiguous})
	case n < mostOfABoard:
		return l.refused(badRow, Error{Cause: RowLength, Count: n})
	}
	return l.refused(board, Error{Cause: BoardLength, Count: countSquares(text)})
}

// countSquares counts signs, and the blanks between them.
func countSquares(text string) int {
	inner := strings.Trim(text, ` ,;|[]()"`)
	return max(count(text, sign), strings.Count(inner, ",")+strings.Count(inner, "|")+min(1, len(inner)))
}

var (
	// A real word, and not squares with a slip or two.
	realWord = regexp.MustCompile(`^\pL\p{Ll}{1,3}[.:?!]*$|([^\PLXOEBxoeb].*){2}|^\pL\d`)
	// A table's line has a mark alone in some field, as its header has not.
	record = regexp.MustCompile(`^(\w*[,;\t]){0,8}[XOxo][,;\t]`)
)

// mistyped tells words from a bad row or board.
func (l line) mistyped(text string, all []phrase) *line {
	ts := tokens(text)
	joined := strings.Join(ts, "")
	length, stranger := utf8.RuneCountInString(joined), Error{Cause: BadCharacter, Text: firstStranger(joined)}
	ownSign := has(joined, mark) && stranger.Text != "" && length == count(joined, sign)+strings.Count(joined, stranger.Text) // "XnnnOnnnn".
	attempt := slices.DeleteFunc(slices.Clone(ts), func(t string) bool { return realWord.MatchString(t) && (count(t, sign) < len(t) || has(t, letterB)) })
	written, prose, together := strings.Join(attempt, ""), len(ts)-len(attempt), 0
	for _, p := range all {
		if has(p.text, mark) {
			together = max(together, count(p.text, sign&^digit))
		} else if p.before == "" && has(p.text, digit) && len(tokens(p.text)) >= 9 {
			return l.refused(board, Error{Cause: Numbers})
		}
	}
	squares := count(written, sign&^digit)
	few := !has(written, letter) || together < mostOfABoard && (squares < mostOfABoard || squares <= 2*prose)
	switch {
	case strings.EqualFold(joined, "ABC"): // The columns' letters.
		return l.refused(rule, Error{})
	case length == 3 && ownSign && prose == 0 && (has(joined, cross) || !hasWords(stranger.Text)):
		return l.refused(badRow, stranger)
	case length == 3 && stranger.Text != "":
		return l.refused(short, stranger)
	case ownSign && (length == 9 || len(ts) == 1 && length > 4 && !has(joined, lower)):
		return l.refused(board, stranger)
	case few && record.MatchString(text) && len(ts) >= 9 && len(strings.Fields(text)) < 3:
		return l.refused(board, Error{Cause: NotABoard})
	case few:
		return l.refused(words, Error{Cause: NotABoard})
	case firstStranger(written) != "" && (prose <= 1 || together < mostOfABoard):
		return l.refused(board, Error{Cause: BadCharacter, Text: firstStranger(written)})
	case together < squares, together == 9:
		return l.refused(board, Error{Cause: Ambiguous})
	}
	return l.refused(board, Error{Cause: BoardLength, Count: together})
}

func tokens(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return has(string(r), separator) })
}

// firstStranger returns the first character that is neither a sign nor a separator.
func firstStranger(text string) string {
	return fmt.Sprintf("%.1s", strings.TrimLeftFunc(text, func(r rune) bool { return has(string(r), sign|separator) }))
}

// excerpt shortens a line for an error.
func excerpt(text string) string {
	if text = strings.TrimSpace(text); utf8.RuneCountInString(text) > 30 {
		return fmt.Sprintf("%.29s…", text)
	}
	return text
}
