package main

import (
	"errors"
	"fmt"

	"tictactoe/internal/report"
)

type batchCommand struct {
	File   string        `arg:"" default:"-" help:"The file of boards; standard input if left out."`
	Format report.Format `enum:"text,json,csv" default:"text" help:"One of: ${enum}."`
}

func (c batchCommand) Run(t terminal) error {
	in, err := t.open(c.File)
	if err != nil {
		return err
	}
	defer in.Close()
	summary, err := report.Batch(t.out, t.errs, in, c.Format)
	if summary.ZeroAsO > 0 {
		fmt.Fprintf(t.errs, "Note: 0 was read as the letter O in %d of the boards.\n", summary.ZeroAsO)
	}
	switch {
	case err != nil || summary.Problems == 0:
		return err
	case summary.Boards() == 0:
		return errors.New("nothing was judged")
	}
	return fmt.Errorf("boards judged: %d, problems: %d", summary.Boards(), summary.Problems)
}
