//go:build unix

package main

import (
	"runtime/debug"
	"syscall"
)

// abortOnCrash makes a panic or a fatal error end the program with SIGABRT. Go
// would exit with status 2, which we use for bad settings, and which a service
// manager is therefore told not to restart.
func abortOnCrash() {
	debug.SetTraceback("crash")
	// A core dump would hold the token and members' names. Lowering a limit cannot fail.
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
}
