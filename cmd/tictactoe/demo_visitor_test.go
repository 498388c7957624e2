package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A visitor is someone with the demo open in a browser.
type visitor struct {
	t       *testing.T
	tab     context.Context
	address string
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

	v := visitor{t, tab, startDemo(t)}
	v.does(chromedp.Navigate(v.address))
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
	poll := chromedp.Poll[bool](fmt.Sprintf(`(newest => Boolean(%s))(%s ?? document.createElement("p"))`, condition, newestMessage),
		chromedp.WithPollingInterval(20*time.Millisecond)) // A tab in the background draws no frames to poll by.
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

// opensTab returns the same visitor in another tab, as the first member.
func (v visitor) opensTab() visitor {
	v.t.Helper()
	tab, closeTab := chromedp.NewContext(v.tab)
	v.t.Cleanup(closeTab)
	v.tab = tab
	v.does(chromedp.Navigate(v.address))
	v.becomes("alice")
	return v
}

func (v visitor) runs(script string) {
	v.t.Helper()
	v.does(chromedp.Evaluate[chromedp.Void]("void (" + script + ")"))
}

func (v visitor) opens(channel string) {
	v.t.Helper()
	v.does(chromedp.Click(fmt.Sprintf(`//nav/a[span=%q]`, channel)))
	v.waitsFor(channel, fmt.Sprintf(`document.querySelector("[aria-current=true] span").textContent === %q`, channel))
}

func (v visitor) isRefused(line, reason string) {
	v.t.Helper()
	v.does(chromedp.SendKeys(chromedp.ID("line"), line+kb.Enter))
	v.waitsFor(reason, fmt.Sprintf(`problem.textContent.includes(%q) && line.value`, reason))
	v.runs(`line.value = ""`)
}
