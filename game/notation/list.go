package notation

import (
	"bytes"
	"math/bits"
	"slices"
)

// bandHeight is the number of lines taken by boards that stand side by side.
const bandHeight = 3

// A list is what a scanner remembers of the boards that stand one to a line.
// Such a line may look sound alone, and doubtful beside the others.
type list struct {
	listing bool  // The last board was on one line, so the next line should be one too.
	above   class // Of the last board, or foreign after words.
	listed  int   // Lines since the last gap or words.
	band    block // The first of those, while they could be boards side by side.

	columns   int  // Of a table's first line.
	spilled   bool // Some line has had a square after its ninth.
	labels    bool // Some line has had a label before its squares.
	announced bool // A header puts the squares first, and something else after them.
}

// holdAgainstList notes the doubts that the lines above cast on a line of a file.
func (s *scanner) holdAgainstList(l *line, text []byte) {
	switch {
	case l.kind == gap && s.above&blank != 0 && len(s.tokens.unframed()) >= 9, // Padding, or an empty board.
		l.kind == board && l.width == 1 && (s.shifted(l, text) || s.ragged(l.spills > 0, text)):
		*l = refuse(Error{Cause: Ambiguous})
	case l.kind == ruleOrBoard: // It may underline a title, or part boards that write empty in another way.
		l.mayBeRule = s.above&(foreign|empty)&^l.has != 0 && !bytes.ContainsAny(text, ",;\t/")
	}
	if (l.kind == board || l.kind == ruleOrBoard) && s.listed < bandHeight && l.width != 9 && spread(text, s.tokens, l.labelled) {
		l.spread, l.err = true, Error{Cause: Ambiguous}
	}
}

// shifted reports whether a line with a square too many could be a label and a
// board, as well as a board and its winner.
func (s *scanner) shifted(l *line, text []byte) bool {
	s.labels = s.labels || l.labelled
	if l.spills == 0 && l.tenth != blankChar || s.announced && !l.labelled {
		return false
	}
	first, others := classes[l.squares[0]], classOf(l.squares[1:])
	switch {
	case l.spills == 0 && others&empty != 0: // Here a blank is no square.
		return false
	case l.worded, s.labels && !l.labelled, first&zero != 0: // "Player O", B after A, or an index.
		return true
	case l.spills == 0:
		return false
	case classes[l.tenth]&l.has&empty != 0, bits.OnesCount32(uint32(l.has&empty)) > 1: // The last nine are a better board.
		return true
	case s.spilled: // The lines above have shown where the squares start.
		return false
	}
	bullet := classOf(l.squares[:l.spills])&dash != 0 && bytes.Contains(text, []byte("- "))
	otherCase := first&^others&(upper|lower) != 0 && others&mark != 0
	loneB := l.squares[0] == 'B' && others&letterB == 0
	return first&blank != 0 || bullet || otherCase || loneB
}

// ragged reports whether a table's line has lost or gained a column, where a
// tenth that looks like a square would hide the slip.
func (s *scanner) ragged(spills bool, text []byte) bool {
	if s.columns == 0 {
		s.columns = countColumns(text)
	}
	if (spills || s.spilled) && countColumns(text) != s.columns {
		return true
	}
	s.spilled = s.spilled || spills
	return false
}

func countColumns(text []byte) int {
	columns, quoted := 1, false
	for _, char := range text {
		if char == '"' {
			quoted = !quoted
		} else if classes[char] == comma && !quoted {
			columns++
		}
	}
	return columns
}

// spread reports whether a line's squares stand in three groups with nothing
// but room between them, after any row label.
func spread(text []byte, ts tokens, labelled bool) bool {
	if ts = ts.unframed(); labelled && len(ts[0].text) == 1 {
		_, text, _ = bytes.Cut(text, ts[0].text)
		text, ts = bytes.Trim(text, " \t|"), ts[1:]
	}
	if len(ts) == 11 && ts[3].has&ts[7].has&blank != 0 {
		return true
	}
	if ts.has()&word != 0 || bytes.ContainsAny(text, "/,;") {
		return false
	}
	return slices.ContainsFunc([]string{" ", "  ", "    ", "\t", " | "}, func(room string) bool {
		groups := 0
		for group := range bytes.SplitSeq(text, []byte(room)) {
			groups += min(len(bytes.TrimSpace(group)), 1)
		}
		return groups == 3
	})
}

// addListed takes a line that is a board, or was meant as one.
func (s *scanner) addListed(l *numbered) {
	if l.kind == board {
		s.listing, s.above = s.from == file, l.has
	}
	mayBeBand := len(s.band) == s.listed && s.listed < bandHeight && (l.spread || l.kind == badBoard)
	s.listed++
	if mayBeBand {
		s.band = append(s.band, *l)
		return
	}
	for _, held := range s.band {
		s.emitListed(&held)
	}
	s.band = s.band[:0]
	s.emitListed(l)
}

// endBand refuses exactly three lines of spread squares: read downwards, they
// are three other boards.
func (s *scanner) endBand() {
	for _, l := range s.band {
		if len(s.band) == bandHeight {
			l.kind = badBoard
		}
		s.emitListed(&l)
	}
	s.band = s.band[:0]
}

func (s *scanner) emitListed(l *numbered) {
	if l.kind == badBoard {
		s.emit(l.number, Reading{}, l.err)
		return
	}
	reading, err := interpret(l.squares)
	s.emit(l.number, reading, err)
}
