package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDemoListensOnLoopbackOnly(t *testing.T) {
	for addr, allowed := range map[string]bool{
		"127.0.0.1:0": true, "localhost:8080": true, "[::1]:8080": true,
		":8080": false, "0.0.0.0:8080": false, "example.com:80": false, "127.0.0.1": false,
	} {
		if err := (demoCommand{Addr: addr}).Validate(); (err == nil) != allowed {
			t.Errorf("--addr %s: got %v", addr, err)
		}
	}
}

func TestDemoLeavesNothingBehind(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	t.Setenv("DATABASE_URL", filepath.Join(temp, "real.db"))
	t.Run("running", func(t *testing.T) {
		startDemo(t)
		if found, _ := filepath.Glob(filepath.Join(temp, "*", "demo.db")); len(found) != 1 {
			t.Errorf("throwaway databases: %v", found)
		}
	})
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

// startDemo runs the demo until the test ends, and returns its address.
func startDemo(t *testing.T) string {
	output, out := io.Pipe()
	finished := make(chan error)
	go func() {
		err := demoCommand{Addr: "127.0.0.1:0"}.Run(t.Context(), terminal{out: out, errs: t.Output()})
		out.Close()
		finished <- err
	}()
	t.Cleanup(func() {
		if err := <-finished; err != nil {
			t.Error(err)
		}
	})
	line, _ := bufio.NewReader(output).ReadString('\n')
	address, found := strings.CutPrefix(strings.TrimSpace(line), "The demo is at ")
	if !found {
		t.Fatalf("the demo printed %q", line)
	}
	return address
}
