package main

import (
	"os"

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
	return report.Verify(t.out, file)
}
