package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// What may stand beside squares without being one.
var (
	quoteMark = regexp.MustCompile(`^( *(>+|(#+|-#|//|--|\+|<\w\w+>|\[\d+:[\d:]+\]) ))+`)
	emphasis  = regexp.MustCompile(`\*\*(.+?)\*\*|~~(.+?)~~|\|\|([^|]+)\|\||^\|\|(.+)\|\|$|^\*([^*]+)\*$|^__(.*[^_|].*)__$|\B\*([XOxo])\*\B`)
	label     = regexp.MustCompile(`^[ |]*[\[(]?([0-3A-Ca-c])[.:)\]]?(?:[\t,;](.*)|([ |XOExo_].*))|^ *([-*]) (.*)|^(.*[ |])([1-3]) *$`)
	serial    = regexp.MustCompile(`^[ |]*(0[.)]|0*[1-9][\d.-]*\)?)[ \t,;|]+`)
	// Beside squares that touch, a lone mark, a number or a name like "Bo" cannot be one of them.
	lead = regexp.MustCompile(`^[ |,;]*(?:(?:[-*XOxo]|\d[\d.-]*\)?)[ \t,;|]+|[XOEB][xoeb]{1,3}[\t,;] ?){1,3}([^ \t,;|/]{3}.*)`)
	tail = regexp.MustCompile(`(.*[^ \t,;|/]{3})(?:[ \t,;|(]+(?:[-XOxo]|\d[\d.-]*)?\)?){1,3}$`)
	// These are made of signs, but are a square's name or a score.
	notSquares = regexp.MustCompile(`^[XOExoe]\d$|[Bb].*[1-9]|[1-9].*[Bb]|^[1-9]\d?-\d\d?$|^0-[1-9]$`)
)

// read finds the ways to read a text that has no words, with any label.
func read(text string) (w ways) {
	if len(text)-count(text, sign|separator) > 3 || len(text)-count(text, blank) > 200 { // More than any label, or any board.
		return w
	}
	w.tryListed(text)
	if m := label.FindStringSubmatch(text); m != nil && w.boards == nil && count(text, sign) < 9 {
		var rest ways
		text := m[2] + m[3] + m[5] + m[6]
		if rest.tryListed(text); rest.none() { // The label may stand on both sides.
			rest.try(strings.TrimSuffix(strings.TrimRight(text, " "), " "+m[1]))
		}
		for _, r := range rest.rows {
			// In "1 | X | O" the label may be the first square, and in "* X O *" part of a frame.
			first := r.between == "|" && (r.open == "" || r.end == "" && m[4] != "") && strings.HasPrefix(strings.TrimPrefix(text, " "), "|")
			last := r.between == "|" && r.end == "" && strings.HasSuffix(strings.TrimSuffix(m[6], " "), "|")
			if r.label = m[1] + m[4] + m[7]; !first && !last && (r.label != "*" || !has(r.squares, star) || strings.ContainsAny(text, "|,;\t/[")) {
				w.rows = append(w.rows, r)
			}
		}
	}
	if w.none() && count(text, sign) >= mostOfABoard {
		prefix := serial.FindString(text)
		if w.tryListed(text[len(prefix):]); w.boards == nil {
			w.tryListed(tail.ReplaceAllString(lead.ReplaceAllString(text, "$1"), "$1"))
		}
		w.rows, w.spread = nil, w.spread && !strings.ContainsAny(prefix, ".)")
	}
	return w
}

// tryListed also tries a text without a frame, or what belongs to a list around it, as in `[["X", "O", "X"],`.
func (w *ways) tryListed(text string) {
	inner := strings.TrimLeft(text, " \t")
	if bare := strings.Trim(inner, "| "); !strings.Contains(bare, "|") && strings.Contains(inner, "|") {
		inner = bare
	}
	for inner != "" && strings.ContainsAny(inner[:1], `"[({`) && enclosed(inner) == 0 {
		inner = strings.TrimRight(strings.TrimLeft(inner[1:], " "), ", ") // Where a list goes on, a last comma parts nothing.
	}
	if n := enclosed(inner); n > 0 && strings.Trim(inner[n:], `"])},; `) == "" {
		inner = inner[:n]
	} else if n == 0 && !strings.ContainsAny(inner, "[({") && strings.Count(inner, `"`) < 2 {
		inner = strings.TrimRight(inner, `"])}/`)
	}
	if w.try(text); inner != strings.TrimLeft(text, " \t") {
		w.try(inner)
	}
}

// A phrase is a stretch of a line that has no words in it.
type phrase struct{ before, text, after string }

// phrases splits a line at its words and its punctuation.
func phrases(text string) (all []phrase) {
	for start, i := 0, 0; i <= len(text); {
		n := strings.IndexFunc(text[i:]+" ", func(r rune) bool { return !unicode.IsLetter(r) && !has(string(r), sign) })
		token := text[i : i+n]
		ends := count(token, sign) < n || n > 1 && has(token, digit) && notSquares.MatchString(token)
		if n == 0 {
			r, size := utf8.DecodeRuneInString(text[i:])
			n, ends = max(1, size), !has(string(r), separator)
		}
		if ends && has(text[start:i], sign) {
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
