package notation

import (
	"cmp"
	"strings"
)

// A kind is what a line turns out to be. Its letter stands for it in [shapes].
type kind byte

const (
	gap   kind = ' '
	words kind = 'w'
	board kind = 'B' // A whole one, or meant as one.
	rule  kind = '-'

	plainRow kind = 'R'
	badRow   kind = 'x'
	short    kind = 's' // A bad row, or else the side to move or a word of three letters.
	padding  kind = 'p' // A row of blanks, or room above and below one.
	dashes   kind = 'd' // A row of empty squares, or a rule.
	markdown kind = 'm' // The same, between pipes.
	lowLine  kind = 'u' // The same, in underscores or stars.
	heading  kind = 'h' // A row of numbered squares, or the columns' numbers.
)

func (k kind) isDrawn() bool { return k != gap && k != words && k != board }
func (k kind) isRow() bool   { return k.isDrawn() && k != rule }

// A line is what can be told from one line of text alone.
type line struct {
	ways
	kind    kind
	text    string // As it was written.
	aside   string // Any words beside a row, or what [Entry.Beside] gives.
	reading Reading
	err     Error // If it has a Cause, why the line is refused.
}

type numbered struct {
	*line
	number int
}

// classify reads a line in every layout.
func classify(text string) *line {
	l := line{text: text}
	if len(text) > maxLine {
		return l.refused(board, Error{Cause: LineTooLong, Count: maxLine})
	}
	text = withoutPrefix(fold(text))
	if l.ways = read(text); l.none() && strings.ContainsAny(text, "*~|_") || strings.HasPrefix(text, "||") || strings.Contains(text, "* *") {
		if plain := emphasis().ReplaceAllString(text, "$1$2$3$4$5$6$7"); plain != text { // Those may be Markdown.
			w := read(plain)
			text, l.rows, l.boards = plain, append(l.rows, w.rows...), append(l.boards, w.boards...)
		}
	}
	switch {
	case isBlank(text) && !strings.Contains(l.text, "||"):
		l.kind = gap
	case l.rows != nil:
		if l.kind = cmp.Or(rowKinds[l.rows[0].squares], plainRow); l.kind == dashes && strings.Contains(text, "|") {
			l.kind = markdown
		}
	case strings.Trim(text, "-_=+~#*:| \t") == "", strings.Trim(text, " \t,;") == "", l.none() && count(text, separator) == len(text),
		l.none() && count(text, dash) >= 9 && strings.Trim(text, `-+./" `) == "": // With corners.
		l.kind = rule
	case l.boards != nil:
		return l.asBoard()
	default:
		return l.amidWords(text)
	}
	return &l
}

// rowKinds are those of the rows that could be something else.
var rowKinds = map[string]kind{"   ": padding, "123": heading, "012": heading, "---": dashes, "___": lowLine, "***": lowLine}

// asBoard returns the line as the board that its layouts agree on.
func (l line) asBoard() *line {
	if l.reading, l.err.Cause = agreed(l.boards); l.err.Cause != "" {
		return l.refused(board, l.err)
	}
	l.kind = board
	return &l
}

// refused returns the line with an error, which quotes only what was written.
func (l line) refused(k kind, err Error) *line {
	if err.Cause == Ambiguous || err.Cause == NotABoard || !strings.Contains(l.text, err.Text) {
		err.Text = excerpt(l.text)
	}
	l.kind, l.err, l.rows, l.boards = k, err, nil, nil
	return &l
}

// amidWords looks for a board or a row in each phrase of a line.
func (l line) amidWords(text string) *line {
	var boards, rows []phrase
	others, all := 0, phrases(text)
	if n := countSquares(text); len(all) == 1 && all[0].text == text && (has(text, letter) || !has(text, number) && n >= mostOfABoard) {
		return l.miscounted(n)
	}
	for _, p := range all {
		if w := p.read(); len(w.boards) > 0 {
			boards, l.boards, l.spread, l.aside = append(boards, p), w.boards, w.spread, strings.TrimSpace(l.text)
		} else if len(w.rows) > 0 {
			rows, l.rows = append(rows, p), w.rows
		} else if has(p.text, letter) {
			others = max(others, count(p.text, sign&^number))
		}
	}
	if len(boards) == 1 && others < mostOfABoard {
		return l.asBoard()
	} else if boards != nil {
		return l.refused(board, Error{Cause: SeveralBoards})
	} else if bad := l.mistyped(text, all); bad.kind == board || rows == nil {
		return bad
	}
	l.kind, l.aside = plainRow, strings.TrimSpace(rows[0].before+rows[0].after)
	// Amid a sentence a row may be words. It is not read, but holds a row's place.
	if p := rows[0]; len(rows) > 1 || hasWords(p.before) && hasWords(p.after) && !strings.ContainsAny(p.text, "[|") {
		return l.refused(badRow, Error{Cause: Ambiguous})
	}
	return &l
}
