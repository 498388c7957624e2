// Package checkup knows what can be wrong with an installation, and the cures.
// It asks Discord the doctor's questions, and writes the findings, one a line.
package checkup

import (
	"fmt"
	"io"
	"strings"

	"tictactoe/config"
)

// A Report is written as it is made, since a check may be slow.
type Report struct {
	Out    io.Writer
	Failed bool // The bot could not work.
}

// Tick says that a part is well.
func (r *Report) Tick(part, finding string) { r.write("✓", part, finding) }

// Warn gives the cure for something that the bot can run with.
func (r *Report) Warn(part, cure string) { r.write("!", part, cure) }

// Fail gives the cure for something that keeps the bot from working.
func (r *Report) Fail(part string, cure error) {
	r.Failed = true
	r.write("✗", part, strings.TrimPrefix(cure.Error(), config.ErrInvalid.Error()+": "))
}

func (r *Report) write(sign, part, text string) {
	fmt.Fprintf(r.Out, "%s %s: %s\n", sign, part, strings.Join(strings.Fields(text), " "))
}
