package main

import (
	"errors"
	"fmt"

	"tictactoe/game/notation"
)

type judgeCommand struct{}

func (judgeCommand) Run(t terminal) error {
	reading, err := askForRows(newDialogue(t))
	if err != nil {
		return err
	}
	verdict, err := reading.Board.Judge()
	if err != nil {
		return fmt.Errorf("no verdict: %w", err)
	}
	if reading.ZeroAsO {
		fmt.Fprintln(t.errs, "Note: 0 was read as the letter O.")
	}
	if _, err := reading.Board.Starters(); err != nil {
		fmt.Fprintf(t.errs, "Note: no game reaches this board: %v.\n", err)
	}
	_, err = fmt.Fprintln(t.out, "OUTPUT", verdict)
	return err
}

func askForRows(d dialogue) (reading notation.Reading, err error) {
	var rows [3]string
	for i := range rows {
		if rows[i], err = d.ask(fmt.Sprintf("ROW%d> ", i)); err != nil {
			return reading, fmt.Errorf("at ROW%d: %w", i, err)
		}
	}
	fmt.Fprintln(d.out)
	reading, err = notation.ReadRows(rows[0], rows[1], rows[2])
	if refusal, ok := errors.AsType[notation.Error](err); ok && refusal.Row > 0 {
		err = fmt.Errorf("at ROW%d: %w", refusal.Row-1, err) // The prompts count from 0.
	}
	return reading, err
}
