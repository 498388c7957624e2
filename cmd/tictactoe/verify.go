package main

import (
	"os"
	"runtime/debug"

	"tictactoe/internal/report"
)

type verifyCommand struct {
	File string `arg:"" help:"The JSON record of an event."`
}

func (c verifyCommand) Run(t terminal) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	debug.SetMemoryLimit(110 << 20) // Or the collector lets the largest record's garbage double its cost.
	return report.Verify(t.out, file)
}
