package main

import (
	"os"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// timerSlack is how late the kernel may wake us, in order to wake us less often.
const timerSlack = time.Millisecond

// loosenTimers saves a sixth of a move's CPU time: Go's monitor thread otherwise
// wakes every 70 µs while anything runs. That thread is older than main and can
// only inherit the setting, so the program starts over, in the same process.
// If the system refuses either step, the bot just runs as it is.
func loosenTimers() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	slack, unread := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0)
	self, unfound := os.Executable()
	if unread != nil || unfound != nil || time.Duration(slack) >= timerSlack {
		return
	}
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0, 0, 0)
	// A real-time process keeps a slack of 0, and would start over for ever.
	if slack, _ = unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0); time.Duration(slack) == timerSlack {
		_ = unix.Exec(self, os.Args, os.Environ())
	}
}
