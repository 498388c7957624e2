package notation

import (
	"bytes"
	"slices"
)

// ReadRows reads three rows, from the top, that hold nothing but squares and
// separators. It fails only with an [Error] that names a row: [BadCharacter],
// [RowLength] or [LineTooLong].
func ReadRows(row1, row2, row3 string) (Reading, error) {
	var squares [9]byte
	for i, text := range [...]string{row1, row2, row3} {
		row, err := readRow([]byte(text), i+1)
		if err != nil {
			return Reading{}, err
		}
		copy(squares[3*i:], row)
	}
	reading, err := interpret(squares)
	if err != nil {
		i := slices.IndexFunc(squares[:], func(char byte) bool { return classes[char]&number != 0 })
		return Reading{}, Error{Cause: BadCharacter, Row: i/3 + 1, Text: string(squares[i : i+1])}
	}
	return reading, nil
}

func readRow(text []byte, row int) ([]byte, error) {
	if len(text) > maxLine {
		return nil, Error{Cause: LineTooLong, Row: row, Count: maxLine}
	}
	text = fold(text)
	ts := tokenize(nil, text)
	if char := ts.stranger(); char != "" {
		return nil, Error{Cause: BadCharacter, Row: row, Text: char}
	}
	if g, ok := ts.row(); ok {
		return g.squares[:3], nil
	}
	// The text is known to be one row, so its spacing may be uneven.
	ts = ts.unframed()
	squares := ts.squares()
	if len(squares) == 3 && ts.has()&blank == 0 {
		return squares, nil
	}
	if i := bytes.IndexAny(text, markup); i >= 0 && len(squares) < 3 {
		return nil, Error{Cause: BadCharacter, Row: row, Text: string(text[i : i+1])}
	}
	if len(squares) == 3 {
		squares = bytes.ReplaceAll(squares, blankToken.text, nil)
	}
	return nil, Error{Cause: RowLength, Row: row, Count: len(squares)}
}
