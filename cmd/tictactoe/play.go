package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"tictactoe/game"
)

type playCommand struct {
	Computer *game.Level `enum:"easy,medium,hard,perfect" placeholder:"LEVEL" help:"Let the computer play O: ${enum}."`
}

func (c playCommand) Run(t terminal) error {
	d := newDialogue(t)
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	var board game.Board
	var verdict game.Verdict
	for side := game.X; !verdict.Finished; side = side.Opponent() {
		var square game.Square
		var err error
		if side == game.O && c.Computer != nil {
			square = c.Computer.Choose(board, side, random)
			fmt.Fprintf(t.out, "The computer plays %s.\n", square)
		} else if square, err = askForMove(d, board, side); err != nil {
			return fmt.Errorf("at %s's move: %w", side, err)
		}
		board[square] = side
		if verdict, err = board.Judge(); err != nil {
			return err
		}
	}
	drawBoard(t.out, board)
	if verdict.Winner == game.Empty {
		fmt.Fprintln(t.out, "The game is a tie.")
	} else {
		fmt.Fprintf(t.out, "%s wins!\n", verdict.Winner)
	}
	return nil
}

// askForMove asks until it is given a free square.
func askForMove(d dialogue, board game.Board, side game.Mark) (game.Square, error) {
	for {
		drawBoard(d.out, board)
		answer, err := d.ask(fmt.Sprintf("%s to move> ", side))
		if err != nil {
			return 0, err
		}
		fmt.Fprintln(d.out)
		switch square, err := game.ParseSquare(answer); {
		case err != nil:
			fmt.Fprintln(d.out, "That position is invalid: type a capital A, B or C and then 1, 2 or 3, with no spaces, as in B2.")
		case board[square] != game.Empty:
			fmt.Fprintf(d.out, "%s is taken by %s: choose another square.\n", square, board[square])
		default:
			return square, nil
		}
	}
}

func drawBoard(out io.Writer, board game.Board) {
	fmt.Fprintln(out, "   A B C")
	for i, row := range strings.Split(strings.ReplaceAll(board.String(), "E", "."), "/") {
		fmt.Fprintf(out, "%d  %c %c %c\n", i+1, row[0], row[1], row[2])
	}
}
