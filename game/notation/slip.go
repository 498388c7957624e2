package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// mostOfABoard is the number of squares from which a line was meant as a board.
const mostOfABoard = 6

func (p phrase) isLarge() bool {
	return has(p.text, mark) && count(p.text, sign&^number) >= mostOfABoard
}

// isRowShaped reports a row whose words may stand for a square, as in "INFO  |X|O", but not a spreadsheet's padding.
func (p phrase) isRowShaped() bool {
	text := strings.TrimLeftFunc(p.text, number.holds) // The end of a time.
	spaced := count(text, separator) > 1 && !only(text, separator) || count(text, opening) > 2 || len(tokens(text)) > 2
	return spaced && !has(text, number)
}

// A real word, and not squares with a slip or two.
var realWord = pattern(`^\W?\pL\p{Ll}{1,3}[.:?!]*$|([^\PLXOEBxoeb].*){2}|^\pL\d`)

// mistyped names what is wrong with a line that no layout reads. It never
// leads to a reading: it only keeps a slip from passing as words.
func (l line) mistyped(text string) *line {
	all := tokens(text)
	attempt := slices.DeleteFunc(slices.Clone(all), func(t string) bool { return realWord().MatchString(t) && (isForeign(t) || has(t, letterB)) })
	whole, written, prose := strings.Join(all, ""), strings.Join(attempt, ""), len(all)-len(attempt)
	length, squares := utf8.RuneCountInString(whole), count(written, sign&^(number|star))
	stranger := Error{Cause: BadCharacter, Text: firstStranger(whole)}
	figures := has(whole, digit) && strings.ContainsAny(stranger.Text, ":=")                                    // As in "12:30" or "X = 1".
	ownSign := has(whole, mark) && !figures && length == count(whole, sign)+strings.Count(whole, stranger.Text) // As in "XnnnOnnnn".
	switch separators := count(text, separator|opening); {
	case strings.EqualFold(whole, "ABC"): // The columns' letters.
		return l.refused(words, Error{})
	case len(l.rows) > 2 && slices.ContainsFunc(l.rows, func(w way) bool { return w.amid }): // Words part its rows.
		return l.miscounted(9)
	case has(whole, number) && len(all) >= 9 && only(strings.Join(all[:9], ""), number|dash), len(all) == 3 && only(whole, number|dash) && slices.Contains(all, "-1"):
		return l.refused(board, Error{Cause: Numbers})
	case has(whole, letter) && !slices.ContainsFunc(all, isForeign):
		return l.miscounted(countSquares(text))
	case length == 3 && ownSign && prose == 0 && has(whole, cross), length <= 3 && prose == 0 && stranger.Text != "" && (separators > 1 || strings.Count(text, `"`) > 3):
		return l.refused(row, stranger)
	case length == 3 && stranger.Text != "":
		return l.refused(words, stranger)
	case ownSign && (length == 9 || separators >= 8 || len(all) == 1 && length > 4 && !has(whole, lower)):
		return l.refused(board, stranger)
	case squares < mostOfABoard && separators >= 8 && slices.ContainsFunc(all, func(t string) bool { return only(t, mark) }): // A table's line.
		return l.refused(board, Error{Cause: NotABoard})
	case !has(written, letter), squares < mostOfABoard, squares <= 2*prose:
		if slices.ContainsFunc(phrases(text, isForeign), phrase.isRowShaped) { // Alone it passes as words, but three are a board.
			return l.refused(words, Error{Cause: Ambiguous})
		}
		return l.refused(words, Error{Cause: NotABoard})
	case prose <= 1 && firstStranger(written) != "":
		return l.refused(board, Error{Cause: BadCharacter, Text: firstStranger(written)})
	}
	return l.miscounted(squares)
}

// miscounted refuses a line for having n squares.
func (l line) miscounted(n int) *line {
	switch {
	case n == 1: // It may be the side to move.
		return l.refused(words, Error{Cause: RowLength, Count: n})
	case n == 3:
		return l.refused(row, Error{Cause: Ambiguous})
	case n == 9:
		return l.refused(board, Error{Cause: Ambiguous})
	case n < mostOfABoard:
		return l.refused(row, Error{Cause: RowLength, Count: n})
	}
	return l.refused(board, Error{Cause: BoardLength, Count: n})
}

// countSquares counts signs, and the blanks between them.
func countSquares(text string) int {
	inner := strings.Trim(text, ` ,;|[]()"`)
	return max(count(text, sign), strings.Count(inner, ",")+strings.Count(inner, "|")+min(1, len(inner)))
}

// firstStranger returns the first character that is neither a sign nor punctuation.
func firstStranger(text string) string {
	return fmt.Sprintf("%.1s", strings.TrimLeftFunc(text, (sign|punctuation).holds))
}
