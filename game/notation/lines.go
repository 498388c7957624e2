package notation

import (
	"bufio"
	"io"
	"slices"
)

const maxLine = 4 << 10

// newLineScanner splits text at LF, CRLF or CR. Of a line longer than maxLine
// it returns only enough to show that, and discards the rest.
func newLineScanner(r io.Reader) *bufio.Scanner {
	var afterCR, discarding bool
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 4*maxLine), 4*maxLine)
	lines.Split(func(data []byte, atEOF bool) (advance int, text []byte, err error) {
		for len(data) > 0 {
			if afterCR && data[0] == '\n' {
				advance, data = advance+1, data[1:]
			}
			afterCR = false
			end := slices.IndexFunc(data, isLineEnd)
			switch {
			case end >= 0 && discarding:
				afterCR, discarding = data[end] == '\r', false
				advance, data = advance+end+1, data[end+1:]
			case end >= 0:
				afterCR = data[end] == '\r'
				return advance + end + 1, data[:end], nil
			case discarding:
				return advance + len(data), nil, nil
			case len(data) > maxLine, atEOF && len(data) > 0:
				discarding = true
				return advance + len(data), data, nil
			default:
				return advance, nil, nil
			}
		}
		return advance, nil, nil
	})
	return lines
}

func isLineEnd(char byte) bool { return char == '\n' || char == '\r' }
