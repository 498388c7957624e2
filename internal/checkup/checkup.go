// Package checkup finds what is wrong with an installation, and says how to fix
// it. The doctor command runs every check, and the bot runs a few as it starts.
package checkup

import (
	"fmt"
	"io"
	"strings"

	"tictactoe/config"
)

// A Report prints each finding at once, on a line of its own, since the next check may be slow.
type Report struct {
	Out    io.Writer
	Failed bool // Set once Fail has been called.
}

// Pass reports that a part is in order.
func (r *Report) Pass(part, finding string) { r.write("✓", part, finding) }

// Warn gives advice on a problem that the bot can run with.
func (r *Report) Warn(part, advice string) { r.write("!", part, advice) }

// Fail reports a problem that keeps the bot from working. The error should say how to fix it.
func (r *Report) Fail(part string, problem error) {
	r.Failed = true
	r.write("✗", part, strings.TrimPrefix(problem.Error(), config.ErrInvalid.Error()+": "))
}

func (r *Report) write(sign, part, text string) {
	fmt.Fprintf(r.Out, "%s %s: %s\n", sign, part, strings.Join(strings.Fields(text), " "))
}
