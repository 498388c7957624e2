// Package guard keeps a panic in one piece of work from ending every game.
// It is a package because commands, background loops and posts all need it.
package guard

import (
	"fmt"
	"runtime/debug"
)

// Run returns work's error, or its panic and stack as an error.
func Run(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
