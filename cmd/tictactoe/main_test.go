package main

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"runtime/pprof"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"tictactoe":               main,
		"tictactoe-on-test-clock": onTestClock,
		"tictactoe-profiled":      profiled,
	})
}

// profiled runs the bot, and writes its CPU profile to the file that its argument names.
func profiled() {
	file, err := os.Create(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		log.Fatal(err)
	}
	status := execute(nil, terminal{os.Stdin, os.Stdout, os.Stderr})
	pprof.StopCPUProfile()
	if err := file.Close(); err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

func TestTerminal(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/terminal",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a program, as in "exits 2 tictactoe nonsense", and requires that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
