package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A phrase is a stretch of a line that has no words in it.
type phrase struct{ before, text, after string }

var (
	// These are made of signs, but are a square's name or a score.
	notSquares = pattern(`^[XOExoe]\d$|[Bb].*[1-9]|[1-9].*[Bb]|^[1-9]\d?-\d\d?$|^0-[1-9]$`)
	// These hold brackets or digits, but are words: ":)", "12:30", "<3" or "#1".
	chatter = pattern(`(^| )([:;=]-?[()]+|\d*([:<#+]\d+)+)( |$)`)
)

// phrases splits a line at its words and its punctuation.
func phrases(text string) (all []phrase) {
	text = chatter().ReplaceAllString(text, "$1@$4")
	for start, i := 0, 0; i <= len(text); {
		n := strings.IndexFunc(text[i:]+" ", func(r rune) bool { return !unicode.IsLetter(r) && !has(string(r), sign) })
		token := text[i : i+n]
		ends := count(token, sign) < n || n > 1 && has(token, digit) && notSquares().MatchString(token)
		if n == 0 {
			r, size := utf8.DecodeRuneInString(text[i:])
			n, ends = max(1, size), !has(string(r), separator)
		}
		if ends && (has(text[start:i], sign) || strings.Count(text[start:i], "|") == 2 && i == len(text)) {
			all = append(all, phrase{text[:start], text[start:i], text[i:]})
		}
		if i += n; ends {
			start = i
		}
	}
	return all
}

func hasWords(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// read finds the ways to read a phrase, and leaves out any that words could spell.
func (p phrase) read() ways {
	text, left, right := p.text, p.before == "" || strings.HasSuffix(p.before, ":"), p.after == ""
	if !left {
		text, left = strings.CutPrefix(text, ",")
	}
	if !right {
		text, right = strings.CutSuffix(strings.TrimRight(text, " (/"), ",")
	}
	w := read(text)
	if w.none() && strings.Count(text, ".") == 1 { // A full stop.
		w = read(strings.TrimSuffix(text, "."))
	}
	if rest := text[len(serial().FindString(text)):]; rest != text && hasWords(p.before) { // As in "Game 1 XEO".
		w.rows = append(w.rows, slices.DeleteFunc(rowsOf(rest), func(r row) bool { return has(r.squares[:1]+r.squares[2:], blank) })...)
	}
	// A word may be a mistyped square, so no blank may be found in its place.
	framed := strings.ContainsAny(text, `["`) || strings.Count(text, "|") == 4
	touches := func(s string) bool { return !framed && (!left && s[0] == ' ' || !right && s[len(s)-1] == ' ') }
	announced := strings.HasSuffix(p.before, ":") && has(p.before, number) || strings.ContainsAny(text, `|[`)
	w.rows = slices.DeleteFunc(w.rows, func(r row) bool {
		s := r.squares
		return touches(s) || has(s, upper) && has(s, lower) || !announced && (!has(s, letter) || isWord(s))
	})
	w.boards = slices.DeleteFunc(w.boards, func(s string) bool {
		return touches(s) || !has(s, letter) && !announced && (has(s, number) || has(s, dot) && has(strings.TrimSpace(text), blank))
	})
	w.spread = w.spread && len(p.before) <= 1
	return w
}
