package notation

// ReadSquares reads nine squares that are already apart, such as a sheet's
// cells or the labels of buttons. It fails only with an [Error].
func ReadSquares(squares [9]string) (Reading, error) {
	var rows [3]string
	for i, text := range squares {
		s := symbolOf(text)
		if s == noSymbol {
			return Reading{}, Error{Cause: BadCharacter, Row: i/3 + 1, Text: text}
		}
		if s == ' ' || s == '∅' {
			s = 'E'
		}
		rows[i/3] += string(s)
	}
	return ReadRows(rows[0], rows[1], rows[2])
}
