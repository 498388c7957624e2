package notation

import "strings"

// What may stand beside squares without being one.
var (
	// Before a row: "> ", "# ", "// ", "<bob> " or "[12:00] ".
	quoteMark = pattern(`^( *(>+|(#+|-#|//|--|\+|<\w\w+>|\[\d+:[\d:]+\]) ))+`)
	// A hash that is no such mark: a square, as in "# X O", or a frame, whose inside is the submatch.
	hashedRow = pattern(`(?i)^\s*#(?:(?: +[XO#]){2}|([^#]{5,13})#)\s*$`)
	// Markdown's bold, strike-through, spoilers, italics and underlining.
	emphasis = pattern(`\*\*(.+?)\*\*|~~(.+?)~~|\|\|([^|]+)\|\||^\|\|(.+)\|\|$|^\*([^*]+)\*$|^__(.*[^_|].*)__$|\B\*([XOxo])\*\B`)
	// A row's name before it, a bullet, or its number after it. Each is a submatch, as is the rest.
	label  = pattern(`^[ |]*[\[(]?([0-3A-Ca-c])[.:)\]]?(?:[\t,;](.*)|([ |XOExo_].*))|^ *([-*]) (.*)|^(.*[ |])([1-3]) *$`)
	serial = pattern(`^[ |]*(0[.)]|0*[1-9][\d.-]*\)?)[ \t,;|]+`) // "12. " or "2024-01-02,".
	// Beside squares that touch, a lone mark, a number or a name like "Bo" cannot be one of them.
	lead = pattern(`^[ |,;]*(?:(?:[-*XOxo]|\d[\d.-]*\)?)[ \t,;|]+|[XOEB][xoeb]{1,3}[\t,;] ?){1,3}([^ \t,;|/]{3}.*)`)
	tail = pattern(`(.*[^ \t,;|/]{3})(?:[ \t,;|(]+(?:[-XOxo]|\d[\d.-]*)?\)?){1,3}$`)
)

func withoutPrefix(text string) string {
	if m := hashedRow().FindStringSubmatch(text); m == nil {
		return quoteMark().ReplaceAllString(text, "")
	} else if m[1] != "" {
		return "|" + m[1] + "|"
	}
	return text
}

// read finds the ways to read a text that has no words, with any label.
func read(text string) (w ways) {
	if len(text)-count(text, sign|separator) > 3 || len(text)-count(text, blank) > 200 { // More than any label, or any board.
		return w
	}
	w.tryListed(text)
	if m := label().FindStringSubmatch(text); m != nil && w.boards == nil && count(text, sign) < 9 {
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
		prefix := serial().FindString(text)
		if w.tryListed(text[len(prefix):]); w.boards == nil {
			w.tryListed(tail().ReplaceAllString(lead().ReplaceAllString(text, "$1"), "$1"))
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
	if quoted := strings.TrimRight(inner, ", "); strings.HasPrefix(quoted, `""`) && strings.HasSuffix(quoted, `""`) {
		w.try(quoted[1 : len(quoted)-1]) // Quotes of one kind may stand inside those of another.
	}
}
