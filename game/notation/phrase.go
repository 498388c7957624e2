package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A phrase is a stretch of a line that has no words in it.
type phrase struct{ before, text, after string }

// phrases splits a line at its words, and at marks such as "?" or an emoji.
func phrases(text string, isWord func(token string) bool) (all []phrase) {
	for start, i := 0, 0; i <= len(text); {
		token := text[i:]
		if n := strings.IndexFunc(token, isBreak); n > 0 {
			token = token[:n]
		} else if _, size := utf8.DecodeRuneInString(token); n == 0 {
			token = token[:size]
		}
		ends := token == "" || !only(token, punctuation) && isWord(token)
		if ends && strings.Trim(text[start:i], " ") != "" {
			all = append(all, phrase{text[:start], text[start:i], text[i:]})
		}
		if i += max(1, len(token)); ends {
			start = i
		}
	}
	return all
}

// readAfterLabel takes the first token for a row's label, or for a number after words or before a board.
func (p phrase) readAfterLabel() []way {
	text := strings.TrimLeftFunc(p.text, punctuation.holds)
	n := strings.IndexFunc(text, punctuation.holds)
	if n < 0 || has(text[:n], mark) {
		return nil
	}
	first, rest := text[:n], strings.TrimLeft(text[n:], ")]")
	return slices.DeleteFunc(phrase{p.before + strings.TrimSuffix(p.text, rest), rest, p.after}.read(), func(w way) bool {
		if w.isBoard() {
			return (!isNumber(first) || first == "0") && (len(first) > 1 || w.between != "")
		}
		return w.label == "" && (!isNumber(first) || p.before == "")
	})
}

// A label is a row's name, or a bullet.
var label = pattern(`^(?:[\s|*~\[(]*([0-3A-Ca-c])[*~.:)\]]*|\s*([-*]))$`)

// read returns the ways to read a phrase, without any that its neighbours put in doubt.
func (p phrase) read() (all []way) {
	found := ways(p.text)
	if found == nil && strings.Count(p.text, ".") == 1 && (!only(p.before+p.after, sign|punctuation) || has(p.text, letterE|closing)) { // A full stop.
		found = ways(strings.TrimSuffix(strings.TrimRight(p.text, " "), "."))
	}
	for _, w := range found {
		w.aside, w.spread = strings.TrimSpace(p.before+" "+p.after), w.spread && len(p.before) < 2
		w.amid = hasWords(p.before) && hasWords(p.after) && !strings.ContainsAny(p.text, "|[")
		if p.before != "" && !w.isBoard() && label().MatchString(p.before) {
			w.label, w.aside = label().ReplaceAllString(p.before, "$1$2"), strings.TrimSpace(p.after)
		}
		if !p.doubts(w) {
			all = append(all, w)
		}
	}
	return all
}

// A mark that stands apart from the squares, and close to words, may be one of those.
var opensNote = pattern(`([])}"] +|[|,;/\t] *[^|,;/\t] +|\()[XOxo]"? ?$`)
var endsNote = pattern(`^ ?[XOxo]( +[[({"]| +[^|,;/\t] *[|,;/\t])`)

// doubts reports whether a neighbour may be a square where a blank was found, or
// the squares may be more words. A case with no body is such a doubt.
func (p phrase) doubts(w way) bool {
	s, announced, indented := w.squares, strings.TrimRight(p.before, ":=") != p.before, len(p.text)-len(strings.TrimLeft(p.text, " \t")) > 1
	switch {
	case has(s, digit) && has(s, empty): // "2-1"
	case w.first && p.before != "" && !announced && (w.label == "" || !indented || w.between == "\t"): // "? | X | O"
	case w.last && (p.after != "" || w.open && has(w.label, stroke)): // "X | O | ?", "- | X | O |"
	case has(w.label, stroke) && w.between == " " && has(s[2:], dash) && p.after != "": // "- X O - note"
	case has(s, star) && (strings.Contains(w.aside, "*") || w.label == "*" && indented): // "**Verdict: O**", "*   X O *"
	case w.isBoard() && w.open && !w.end && w.between != "|" && p.before == "" && !has(s, empty&^blank): // ",,,X,X,X,,O,O,X"
	case w.isAlone():
		return false
	case p.after != "" && opensNote().MatchString(p.text): // "[X][X][ ] X to move"
	case p.before != "" && !announced && endsNote().MatchString(p.text): // "Player X [ ][X][X]"
	case (has(s, blank) || only(s, stroke)) && strings.Contains(w.aside, "|"): // "| n | X | n |", "___|_n_|___"
	case has(s, blank) && w.picture != "" && (p.before != "" && p.after != "" || len(w.aside) == 1) && strings.Contains(p.text, "|"): // "n | X | n", "n | X |"
	case has(s, blank) && w.end && !w.open && p.before != "": // "Player O,x,x,x,o,o,,,,"
	case has(s, blank) && w.open != w.end && len(w.aside) == 1 && !w.isBoard(): // "| O |   | n"
	case has(s, letter):
		return !w.isBoard() && (isName(s) && w.between == "" || has(s, upper) && has(s, lower))
	case announced && (has(p.before, number) || !has(s, number)), strings.ContainsAny(p.text, "|[]"): // "Row 2: . . ."
		return false
	default: // "well ... ... ... no"
		return !w.isBoard() || has(s, number) || w.between == "" && w.joint == " "
	}
	return true
}

func tokens(text string) []string { return strings.FieldsFunc(text, punctuation.holds) }

func hasWords(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
func isEmoji(r rune) bool       { return r > unicode.MaxASCII && !unicode.IsLetter(r) }
func isBreak(r rune) bool       { return isEmoji(r) || (punctuation | stop).holds(r) }

func isNumber(token string) bool { return has(token[:1], number) && !has(token, letter) }

// isForeign reports whether a token cannot be squares. "B2" is a square's name.
func isForeign(token string) bool {
	return !only(token, sign) || has(token, digit) && (has(token, letterB) || len(token) == 2 && has(token[:1], letter))
}

// isLoose also takes in what cannot be one of squares that touch: a lone sign, a number or a name.
func isLoose(token string) bool {
	return isForeign(token) || isNumber(token) || isName(token) || len(token) < 3 && count(token, upper) < 2
}

var name = pattern(`^([Bb][xoe][xoeb]|[Bb]b[xoe]|[XOExoe](b[xoe]|[xoe]b))$`)

// isName reports whether a row is spelt like "Bob" or "box".
func isName(row string) bool { return has(row, letterB) && name().MatchString(row) }
