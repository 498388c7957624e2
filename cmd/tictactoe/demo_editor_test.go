package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestDemoInBrowserOnAPhone(t *testing.T) {
	v := visitDemo(t)
	v.does(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))

	// Both the Enter key and the button beside the box start a new line.
	v.does(chromedp.SendKeys(chromedp.ID("line"), "OOO"+kb.Enter+"XXE"), chromedp.Click(chromedp.ID("newline")), chromedp.KeyEvent("XEE"))
	v.changesLog("Send", chromedp.Click(chromedp.ID("send")))
	v.sees("OOO\nXXE\nXEE")
	v.clicks("Judge board")
	v.sees("Verdict: O")

	// A file can be posted as a message.
	file := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(file, []byte("XXXOOEEEE\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.does(chromedp.SetUploadFiles(chromedp.ID("file"), []string{file}))
	v.changesLog("Send", chromedp.Click(chromedp.ID("send")))
	v.clicks("Judge board")
	v.sees("Verdict: X")

	v.types("/judge row1: XEO row2: EQO row3: EOX")
	v.sees("Row 2 has")
	v.clicks("⬜ B2")
	v.runs(`Object.assign(document.querySelector(".menu"), {value: "misere"}).dispatchEvent(new Event("change"))`)
	v.sees("O wins")
	v.waitsFor("the menu to keep its choice", `newest.querySelector(".menu").value === "misere"`)
	v.waitsFor("each row of the editor on one line", `[...newest.querySelectorAll(".row")].every((row) =>
		row.firstChild.offsetTop === row.lastChild.offsetTop && row.lastChild.getBoundingClientRect().right <= 360)`)
	v.clicks("Judge")
	v.sees("Verdict: O")
}
