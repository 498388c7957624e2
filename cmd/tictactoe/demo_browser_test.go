package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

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
	v.sees("alice wins")

	v.types("XXX OOE EEE")
	v.clicks("Judge board")
	v.sees("alice used Judge board")
	v.sees("Verdict: X")

	boards := filepath.Join(t.TempDir(), "boards.txt")
	if err := os.WriteFile(boards, []byte("XXXOOEEEE\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.does(chromedp.SetUploadFiles(chromedp.ID("file"), []string{boards}))
	v.waitsFor("a command for the file", `completions.innerText.includes("/judge-file")`)
	v.does(chromedp.KeyEvent(kb.Enter))
	v.types("")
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

func TestDemoInBrowserKeepsTheVisitorsPlace(t *testing.T) {
	v := visitDemo(t)
	v.does(chromedp.EmulateViewport(360, 400))

	v.isRefused("/challenge @computer", "nobody here is called computer")
	v.types("/judge XEO EXO EOX")
	v.waitsFor("a long reply to open at its top", `newest.offsetHeight > scroller.offsetHeight &&
		Math.abs(newest.getBoundingClientRect().top - scroller.getBoundingClientRect().top) < 2`)

	v.types("/challenge @bob")
	v.clicks("B2")
	v.waitsFor("the square to keep the focus", `document.activeElement === newest.querySelectorAll(".button")[4]`)
	v.becomes("bob")
	v.waitsFor("the member to keep the focus", `document.activeElement.id === "as-bob"`)
	v.does(chromedp.Reload())
	v.waitsFor("bob after a reload", `document.querySelector("#as-bob[aria-pressed=true]")`)

	v.opens("alice")
	v.types("/judge XEO EXO EOX")
	v.becomes("alice")
	v.waitsFor("the same DM", `document.querySelector("[aria-current=true] span").textContent === "bob"`)
	v.sees("bob used /judge")
}

func TestDemoInBrowserTabs(t *testing.T) {
	const choose = `.dispatchEvent(new Event("change", {bubbles: true}))`
	first := visitDemo(t)
	last := first
	for range 6 {
		last = first.opensTab()
	}
	last.types("hello")
	first.sees("hello")

	// Each tab changes one language, while it still shows an outdated value for the other.
	last.runs(`Object.assign(languages.server, {value: "de"})` + choose)
	first.waitsFor("the server's language", `languages.server.value === "de"`)
	first.runs(`languages.server.value = "en-US", Object.assign(languages.own, {value: "pt-BR"})` + choose)
	last.waitsFor("both languages", `languages.own.value === "pt-BR" && languages.server.value === "de"`)
}
