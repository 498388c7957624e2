package main

import (
	"io"
	"strings"
	"testing"
)

func TestDialogueReadsWhatNotepadSaves(t *testing.T) {
	d := newDialogue(terminal{in: strings.NewReader("\ufeffA1\r\nB2"), out: io.Discard})
	for _, want := range []string{"A1", "B2"} {
		if got, err := d.ask("> "); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestDialogueRefusesALongLine(t *testing.T) {
	d := newDialogue(terminal{in: strings.NewReader(strings.Repeat("X", 2*longestAnswer)), out: io.Discard})
	if _, err := d.ask("> "); err == nil || !strings.Contains(err.Error(), "longer than 4096 bytes") {
		t.Errorf("got %v", err)
	}
}
