package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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

func TestDemoInBrowser(t *testing.T) {
	v := visitDemo(t)

	v.types("/judge XEO EXO EOX")
	v.sees("Verdict: X")
	v.waitsFor("the picture", `newest.querySelector(".picture img[alt]")?.naturalWidth > 0`)

	v.types("/challenge @bob")
	v.clicks("A1")
	v.becomes("bob")
	v.types("/move A1")
	v.sees("Only bob can see this")
	v.becomes("alice")
	v.waitsFor("bob's refusal to be hidden", `!document.querySelector(".private")`)
	v.becomes("bob")
	v.types("/move A2")
	v.sees("bob used /move")
	v.becomes("alice")
	v.clicks("B1")
	v.becomes("bob")
	v.clicks("B2")
	v.becomes("alice")
	v.types("/move c1")
	v.sees("@alice wins")

	v.types("XXX OOE EEE")
	v.clicks("Judge board")
	v.sees("alice used Judge board")
	v.sees("Verdict: X")

	boards := filepath.Join(t.TempDir(), "boards.txt")
	if err := os.WriteFile(boards, []byte("XXXOOEEEE\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.does(chromedp.SetUploadFiles(chromedp.ID("file"), []string{boards}))
	v.types("/judge-file")
	v.sees("Download")

	// Members' text stays text: in their own messages, and when the bot repeats it.
	const markup = "<img src=x> **b** [a](http://x)"
	v.types(markup)
	v.sees(markup)
	v.becomes("olga")
	v.types(`/result @carol @dave XXX OOE EEE "` + markup + `"`)
	v.sees("olga used /result")
	v.sees(markup)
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

// A visitor is someone with the demo open in a browser.
type visitor struct {
	t   *testing.T
	tab context.Context
}

func visitDemo(t *testing.T) visitor {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("there is no chromium on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	browser, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(closeBrowser)
	tab, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)

	v := visitor{t, tab}
	v.does(chromedp.Navigate(startDemo(t)))
	v.becomes("alice")
	return v
}

func (v visitor) does(steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	if err := chromedp.Do(v.tab, steps...); err != nil {
		v.t.Fatal(err)
	}
}

const newestMessage = `document.querySelector("#messages > :last-child")`

// waitsFor waits until a JavaScript condition holds, in which newest is the last message.
func (v visitor) waitsFor(what, condition string) {
	v.t.Helper()
	poll := chromedp.Poll[bool](fmt.Sprintf(`(newest => Boolean(%s))(%s ?? document.createElement("p"))`, condition, newestMessage))
	if _, err := chromedp.Run(v.tab, poll); err != nil {
		page, _ := chromedp.Run(v.tab, chromedp.Text(chromedp.CSS("main")))
		v.t.Fatalf("waiting for %s: %v. The page says:\n%s", what, err, page)
	}
}

// changesLog does something, and waits until the newest message is redrawn or replaced.
func (v visitor) changesLog(what string, step chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	v.does(chromedp.Evaluate[chromedp.Void](`void (window.before = `+newestMessage+`)`), step)
	v.waitsFor("an answer to "+what, `newest.isConnected && newest !== window.before`)
}

func (v visitor) types(line string) {
	v.t.Helper()
	v.changesLog(line, chromedp.SendKeys(chromedp.ID("line"), line+kb.Enter))
}

// clicks presses a button on the newest message.
func (v visitor) clicks(label string) {
	v.t.Helper()
	v.changesLog(label, chromedp.Click(fmt.Sprintf(`(//article)[last()]//button[.=%q]`, label)))
}

func (v visitor) becomes(member string) {
	v.t.Helper()
	v.does(chromedp.Click(chromedp.ID("as-" + member)))
	v.waitsFor(member+"'s screen", fmt.Sprintf(`document.querySelector("#as-%s[aria-pressed=true]")`, member))
}

func (v visitor) sees(text string) {
	v.t.Helper()
	v.waitsFor(text, fmt.Sprintf(`newest.innerText.includes(%q)`, text))
}
