package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestDemoInBrowserReadsAPicture(t *testing.T) {
	v := visitDemo(t)
	v.does(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	page, err := drawPage("XXXOOEEEE", "OOOXXEXEE")
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "page.jpg")
	if err := os.WriteFile(file, page, 0o600); err != nil {
		t.Fatal(err)
	}
	v.does(chromedp.SetUploadFiles(chromedp.ID("file"), []string{file}))
	v.types("/judge-file")
	v.sees("Board 1 of 2")
	v.clicks("Next")
	v.sees("Board 2 of 2")
	v.waitsFor("the picture to stay", `newest.querySelector(".picture img").naturalWidth > 0`)
	v.clicks("Judge")
	v.sees("Verdict: O")
}
