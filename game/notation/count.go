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
// A count cannot come once the boards have started.
func (c *count) read(s *source, started bool) bool {
	if c.serial > 0 {
		return c.readSerial(s.text)
	}
	if started || c.line > 0 {
		return false
	}
	text, n, ok := numberIn(s.text)
	if !ok || startsGrid(s) {
		return false
	}
	*c = count{line: s.number, text: text, boards: n}
	if n <= 1 {
		c.serial = n + 1
	}
	return true
}

// readSerial reports whether a line is the next board's number. If so, there was no count.
func (c *count) readSerial(line string) bool {
	if _, n, ok := numberIn(line); !ok || n != c.serial {
		return false
	}
	*c = count{serial: c.serial + 1}
	return true
}

func numberIn(line string) (text string, n int, ok bool) {
	match := countLine.FindStringSubmatch(line)
	if match == nil {
		return "", 0, false
	}
	n, _ = strconv.Atoi(match[1]) // It has at most eight digits.
	return match[1], n, true
}

// startsGrid reports a line such as "123" or "000" with a row below it.
func startsGrid(s *source) bool {
	below := s.peek(1)
	couldBeRow := isRule(s.text) || strings.TrimSpace(s.text) == "000"
	return couldBeRow && len(below) == 1 && parseLine(below[0]).fitsRow()
}
