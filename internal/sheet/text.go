package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLine = 64 << 10

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// readText takes the separator under which there is a header.
func readText(file []byte) (Sheet, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	text := lineEnds.Replace(string(decoded))
	if err != nil {
		return Sheet{}, Error{Cause: NotASheet}
	}
	for l := range strings.Lines(text) {
		if len(l) > maxLine {
			return Sheet{}, Error{Cause: NotASheet}
		}
	}
	for _, separator := range ",;\t|" {
		if hasHeader(text, separator) {
			return readLines(textLines(text, separator), true)
		}
	}
	if strings.ContainsRune(text, 0) {
		return Sheet{}, Error{Cause: NotASheet}
	}
	return Sheet{}, Error{Cause: NoHeader}
}

// hasHeader ignores a fault in the quoting, which the wrong separator would cause.
func hasHeader(text string, separator rune) bool {
	seen := 0
	for l := range textLines(text, separator) { //nolint:errcheck // See above.
		if head, err := findHeader(l.cells); head != nil || err != nil {
			return true
		} else if seen++; seen > maxTitle {
			break
		}
	}
	return false
}

// textLines forgives stray quotation marks, as in Bo "the boss" Lee, but not
// one that would swallow the lines after it.
func textLines(text string, separator rune) iter.Seq2[line, error] {
	reader := func(text string, lazy bool) *csv.Reader {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace, r.ReuseRecord = separator, -1, lazy, separator != '\t', true
		return r
	}
	return func(yield func(line, error) bool) {
		for r := reader(text, false); ; {
			start := r.InputOffset()
			cells, err := r.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			l := line{cells: cells}
			if fault, faulty := errors.AsType[*csv.ParseError](err); !faulty {
				l.number, _ = r.FieldPos(0)
			} else if l.number = fault.StartLine; fault.Line > l.number && errors.Is(err, csv.ErrQuote) {
				err = Error{Cause: OpenQuote, Text: strconv.Itoa(l.number)}
			} else {
				l.cells, err = reader(text[start:r.InputOffset()], true).Read()
			}
			if !yield(l, err) {
				return
			}
		}
	}
}
