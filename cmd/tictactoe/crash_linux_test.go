package main

import (
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"sync"
	"syscall"
	"testing"
)

var crashes = map[string]struct {
	cause func()
	log   string
}{
	"panic":       {func() { panic("a fault") }, "panic: a fault"},
	"fatal error": {func() { new(sync.Mutex).Unlock() }, "fatal error: sync"},
	"out of memory": {func() {
		_ = syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: 1, Max: 1})
		runtime.KeepAlive(make([]byte, 1<<30))
	}, "out of memory|cannot allocate memory|pthread_create failed|address space collisions"}, // The last is under the race detector.
}

// The manual's systemd unit restarts after SIGABRT, but not after status 2.
func TestACrashIsNotTakenForBadSettings(t *testing.T) {
	if name := os.Getenv("CRASH_BY"); name != "" {
		runAndCrash(t, crashes[name].cause)
	}
	for name, crash := range crashes {
		program := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		program.Env = append(os.Environ(), "CRASH_BY="+name)
		output, err := program.CombinedOutput()
		if program.ProcessState == nil {
			t.Fatal(err)
		}
		status := program.ProcessState.Sys().(syscall.WaitStatus)
		if status.Signal() != syscall.SIGABRT || !regexp.MustCompile(crash.log).Match(output) {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
}

// runAndCrash runs the real main, and has another goroutine crash once that has printed something.
func runAndCrash(t *testing.T, crash func()) {
	input, keyboard, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer keyboard.Close()
	screen, output, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		_, _ = screen.Read(make([]byte, 1))
		crash()
	}()
	os.Args, os.Stdin, os.Stdout = []string{"tictactoe", "play"}, input, output
	main()
}
