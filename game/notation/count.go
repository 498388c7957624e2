package notation

import (
	"regexp"
	"strconv"
	"strings"
)

// A count is the number of boards that a file announces. What looks like one
// may turn out to be the first of the numbers that stand above its boards.
type count struct {
	line   int // 0 if there is no count.
	text   string
	boards int
	serial int // The number that the next board would have, or 0.
}

// A count stands alone or before a remark, so that "2024 finals" is a title.
var countLine = regexp.MustCompile(`(?i)^[\s"]*(\d{1,8})(?:[\s",;]*$|\s*(?:#|//|\(\pL|(?:games?|boards?)\b))`)

// read reports whether the current line is the count, or the next board's number.
func (c *count) read(s *source, started bool) bool {
	first := !started && c.line == 0 && c.serial == 0
	if !first && c.serial == 0 {
		return false
	}
	match := countLine.FindStringSubmatch(s.text)
	if match == nil {
		return false
	}
	n, _ := strconv.Atoi(match[1]) // It has at most eight digits.
	switch {
	case first && !startsGrid(s):
		*c = count{line: s.number, text: match[1], boards: n}
		if n <= 1 {
			c.serial = n + 1
		}
	case !first && n == c.serial:
		*c = count{serial: n + 1}
	default:
		return false
	}
	return true
}

// startsGrid reports a line such as "123" or "000" with a row below it.
func startsGrid(s *source) bool {
	below := s.peek(1)
	couldBeRow := isRule(s.text) || strings.TrimSpace(s.text) == "000"
	return couldBeRow && len(below) == 1 && parseLine(below[0]).fitsRow()
}
