package notation

// readPlain is a shortcut for the commonest lines of a file: nothing, or three
// or nine squares, together or a space apart. It reports whether the text is one.
func (l *line) readPlain(text []byte) bool {
	n, step := len(text), 1
	switch {
	case n == 0:
		l.kind = gap
		return true
	case (n == 5 || n == 17) && text[1] == ' ':
		n, step = (n+1)/2, 2
	case n != 3 && n != 9:
		return false
	}
	var has class
	for i := range n {
		char := text[i*step]
		if classes[char]&(mark|empty) == 0 || step == 2 && i > 0 && text[2*i-1] != ' ' {
			return false
		}
		l.squares[i] = char
		has |= classes[char]
	}
	l.has = has
	if n == 9 {
		l.kind = board
		return has&(letter|dot) != 0 && !l.doubtful()
	}
	l.kind, l.mayBeWord = row, step == 1 && token{text, has}.mayBeWord()
	return true
}
