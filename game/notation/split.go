package notation

import (
	"bufio"
	"bytes"
	"io"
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
			end := lineEnd(data)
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

// lineEnd is bytes.IndexAny for CR and LF, which is too slow to call on every line.
func lineEnd(data []byte) int {
	end := bytes.IndexByte(data, '\n')
	if end >= 0 {
		data = data[:end]
	}
	if cr := bytes.IndexByte(data, '\r'); cr >= 0 {
		return cr
	}
	return end
}
