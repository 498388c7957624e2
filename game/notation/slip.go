package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Nothing here leads to a reading. It names what is wrong with a line
// that no layout reads, and so keeps a slip from passing as words.

// miscounted refuses a line for having n squares.
func (l line) miscounted(n int) *line {
	switch {
	case n == 1:
		return l.refused(short, Error{Cause: RowLength, Count: n})
	case n == 3:
		return l.refused(badRow, Error{Cause: Ambiguous})
	case n == 9:
		return l.refused(board, Error{Cause: Ambiguous})
	case n < mostOfABoard:
		return l.refused(badRow, Error{Cause: RowLength, Count: n})
	}
	return l.refused(board, Error{Cause: BoardLength, Count: n})
}

// countSquares counts signs, and the blanks between them.
func countSquares(text string) int {
	inner := strings.Trim(text, ` ,;|[]()"`)
	return max(count(text, sign), strings.Count(inner, ",")+strings.Count(inner, "|")+min(1, len(inner)))
}

var (
	// A real word, and not squares with a slip or two.
	realWord = pattern(`^\pL\p{Ll}{1,3}[.:?!]*$|([^\PLXOEBxoeb].*){2}|^\pL\d`)
	// A table's line has a mark alone in some field, as its header has not.
	record = pattern(`^(\w*[,;\t]){0,8}[XOxo][,;\t]`)
)

// mistyped tells words from a bad row or board.
func (l line) mistyped(text string, all []phrase) *line {
	ts := tokens(text)
	joined := strings.Join(ts, "")
	length, stranger := utf8.RuneCountInString(joined), Error{Cause: BadCharacter, Text: firstStranger(joined)}
	ownSign := has(joined, mark) && stranger.Text != "" && length == count(joined, sign)+strings.Count(joined, stranger.Text) // "XnnnOnnnn".
	attempt := slices.DeleteFunc(slices.Clone(ts), func(t string) bool { return realWord().MatchString(t) && (count(t, sign) < len(t) || has(t, letterB)) })
	written, prose, together := strings.Join(attempt, ""), len(ts)-len(attempt), 0
	for _, p := range all {
		if has(p.text, mark) {
			together = max(together, count(p.text, sign&^digit))
		} else if p.before == "" && has(p.text, number) && len(tokens(p.text)) >= 9 {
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
	case few && record().MatchString(text) && len(ts) >= 9 && len(strings.Fields(text)) < 3:
		return l.refused(board, Error{Cause: NotABoard})
	case few:
		return l.refused(words, Error{Cause: NotABoard})
	case firstStranger(written) != "" && (prose <= 1 || together < mostOfABoard):
		return l.refused(board, Error{Cause: BadCharacter, Text: firstStranger(written)})
	case together < squares:
		return l.refused(board, Error{Cause: Ambiguous})
	}
	return l.miscounted(together)
}

func tokens(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return has(string(r), separator) })
}

// firstStranger returns the first character that is neither a sign nor a separator.
func firstStranger(text string) string {
	return fmt.Sprintf("%.1s", strings.TrimLeftFunc(text, func(r rune) bool { return has(string(r), sign|separator) }))
}
