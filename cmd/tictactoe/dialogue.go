package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

const longestAnswer = 4 << 10

// A dialogue puts questions to a person, or to a pipe.
type dialogue struct {
	answers *bufio.Scanner
	out     io.Writer
}

func newDialogue(t terminal) dialogue {
	answers := bufio.NewScanner(t.in)
	answers.Buffer(nil, longestAnswer+len("\r\n"))
	return dialogue{answers, t.out}
}

// ask prints the prompt, without a newline, and reads one line.
func (d dialogue) ask(prompt string) (string, error) {
	fmt.Fprint(d.out, prompt)
	if d.answers.Scan() {
		// The byte order mark is trimmed by hand: a decoder would wait for three bytes, and hang on a short first answer.
		return strings.TrimPrefix(d.answers.Text(), "\ufeff"), nil
	}
	fmt.Fprintln(d.out)
	switch err := d.answers.Err(); {
	case err == nil:
		return "", errors.New("the input ended early")
	case errors.Is(err, bufio.ErrTooLong):
		return "", fmt.Errorf("the line is longer than %d bytes", longestAnswer)
	default:
		return "", err
	}
}
