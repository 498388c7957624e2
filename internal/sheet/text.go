package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine   = 64 << 10
	maxRecord = 2 * maxLine // Quotation marks can make one row of many lines.
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func decodeText(file []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	text := lineEnds.Replace(string(decoded))
	if err != nil || !utf8.ValidString(text) {
		if strings.ContainsRune(text, 0) {
			return "", Error{Cause: NotASheet}
		}
		return "", Error{Cause: NotUnicode}
	}
	for l := range strings.Lines(text) {
		if len(l) > maxLine {
			return "", Error{Cause: NotASheet}
		}
	}
	return text, nil
}

// readText takes the separator under which there is a header.
func readText(b *budget, file []byte) (Sheet, error) {
	text, err := decodeText(file)
	if err != nil {
		return Sheet{}, err
	}
	lacking := NoHeader
	for _, separator := range ",;\t|" {
		lacks, err := headerLacks(b, text, separator)
		if err != nil {
			return Sheet{}, err
		}
		if lacks == "" {
			return readLines(b, textLines(text, separator), true)
		}
		if lacks == NoResultColumn {
			lacking = lacks
		}
	}
	if strings.ContainsRune(text, 0) {
		return Sheet{}, Error{Cause: NotASheet}
	}
	return Sheet{}, Error{Cause: lacking}
}

// headerLacks returns "" if there is a header. It ignores a fault in the quoting, which the wrong separator would cause.
func headerLacks(b *budget, text string, separator rune) (Cause, error) {
	lacking := NoHeader
	seen := 0
	for l := range textLines(text, separator) { //nolint:errcheck // See above.
		if err := b.checkTime(); err != nil {
			return lacking, err
		}
		cells := l.cells[:min(len(l.cells), maxColumns)]
		if head, err := findHeader(cells); head != nil || err != nil {
			return "", nil //nolint:nilerr // A faulty header is one too, and readLines reports it.
		}
		if namesPlayers(cells) {
			lacking = NoResultColumn
		}
		if seen++; seen > maxTitle {
			break
		}
	}
	return lacking, nil
}

// textLines forgives stray quotation marks, as in Bo "the boss" Lee, but not
// one that would swallow the lines after it.
func textLines(text string, separator rune) iter.Seq2[line, error] {
	reader := func(source io.Reader, lazy bool) *csv.Reader {
		r := csv.NewReader(source)
		r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace, r.ReuseRecord = separator, -1, lazy, separator != '\t', true
		return r
	}
	return func(yield func(line, error) bool) {
		source := &io.LimitedReader{R: strings.NewReader(text)}
		for r := reader(source, false); ; {
			start := r.InputOffset()
			emptyLines := len(text[start:]) - len(strings.TrimLeft(text[start:], "\n"))
			source.N = int64(emptyLines + maxRecord)
			cells, err := r.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			l := line{cells: cells}
			fault, faulty := errors.AsType[*csv.ParseError](err)
			if faulty {
				l.number = fault.StartLine
			} else {
				l.number, _ = r.FieldPos(0)
			}
			switch {
			case source.N == 0, faulty && fault.Line > l.number && errors.Is(err, csv.ErrQuote):
				l.cells, err = nil, Error{Cause: OpenQuote, Text: strconv.Itoa(l.number)}
			case faulty:
				l.cells, err = reader(strings.NewReader(text[start:r.InputOffset()]), true).Read()
			}
			l.cells = clipAll(l.cells)
			if !yield(l, err) {
				return
			}
		}
	}
}

// clipAll clips each cell, and drops the blank ones with which a spreadsheet may pad a row past maxColumns.
func clipAll(cells []string) []string {
	for len(cells) > maxColumns && blank(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	for n, cell := range cells {
		cells[n] = clip(cell)
	}
	return cells
}
