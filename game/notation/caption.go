package notation

import "unicode/utf8"

// A caption is a run of lines that were passed over, each of three characters.
// Alone such a line is a word, but three are a board in unknown signs.
type caption struct {
	lines, last int
	fault       Error // Its first character that is no square.
	faultLine   int
}

// passWords passes over a line of words, unless it completes such a board.
func (s *scanner) passWords(number int, text []byte) {
	if !isRemark(text) && utf8.RuneCount(s.tokens.unframed().squares()) == 3 {
		s.passRow(number, s.tokens.stranger())
	}
}

// passRow does so for a line of three characters, given one that is no square.
func (s *scanner) passRow(number int, stranger string) {
	c := &s.caption
	if number != c.last+1 {
		*c = caption{}
	}
	c.lines, c.last = c.lines+1, number
	if c.fault.Text == "" {
		c.fault, c.faultLine = Error{Cause: BadCharacter, Row: c.lines, Text: stranger}, number
	}
	if c.lines < 3 {
		return
	}
	if c.fault.Text != "" {
		s.emit(c.faultLine, Reading{}, c.fault)
	}
	*c = caption{}
}

// passRule lets a rule stand between the rows.
func (c *caption) passRule(number int) {
	if number == c.last+1 {
		c.last = number
	}
}
