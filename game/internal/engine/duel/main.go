// Duel plays two builds of the program against each other at Ultimate, through
// their analyse command, and prints the score of the first.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os/exec"
	"strings"
	"time"

	"tictactoe/game"
)

// openingMoves is how many random moves start each pair of games.
const openingMoves = 4

// provenWinners has the sentences with which analyse gives a proven result.
var provenWinners = map[string]game.Mark{
	"X wins with best play.": game.X,
	"O wins with best play.": game.O,
	"A draw with best play.": game.Empty,
}

type player struct {
	program string
	think   time.Duration
	moves   int
	cpu     time.Duration // For all of its moves, with the program's start.
}

func main() {
	pairs := flag.Int("pairs", 200, "how many openings to play, each from both sides")
	think := flag.Duration("time", 50*time.Millisecond, "the time for a move")
	seed := flag.Uint64("seed", 1, "the seed of the openings")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: duel [-pairs N] [-time T] [-seed N] PROGRAM PROGRAM")
	}
	first := &player{program: flag.Arg(0), think: *think}
	second := &player{program: flag.Arg(1), think: *think}

	var won, drawn, lost int
	for pair := range uint64(*pairs) {
		for _, side := range []game.Mark{game.X, game.O} {
			opening := rand.New(rand.NewPCG(*seed, pair))
			winner, err := play(map[game.Mark]*player{side: first, side.Opponent(): second}, opening)
			switch {
			case err != nil:
				log.Fatal(err)
			case winner == side:
				won++
			case winner == game.Empty:
				drawn++
			default:
				lost++
			}
		}
		percent := 100 * (float64(won) + float64(drawn)/2) / float64(won+drawn+lost)
		fmt.Printf("%.1f%%: %d won, %d drawn, %d lost. CPU a move: %v against %v\n",
			percent, won, drawn, lost, first.cpu/time.Duration(first.moves), second.cpu/time.Duration(second.moves))
	}
}

// play returns the winner of one game. It ends early once both players have proven the same result.
func play(players map[game.Mark]*player, opening *rand.Rand) (game.Mark, error) {
	p := game.Ultimate.Start()
	var moves []string
	var lastVerdict string
	for !p.Result().Finished {
		var square game.Square
		var err error
		if len(moves) < openingMoves {
			square = p.Choose(game.Easy, opening, game.Budget{})
		} else {
			var verdict string
			if square, verdict, err = players[p.Turn()].analyse(p, moves); err != nil {
				return game.Empty, err
			}
			if winner, proven := provenWinners[verdict]; proven && verdict == lastVerdict {
				return winner, nil
			}
			lastVerdict = verdict
		}
		if p, err = p.Play(square); err != nil {
			return game.Empty, err
		}
		moves = append(moves, square.String())
	}
	return p.Result().Winner, nil
}

// analyse asks for a move in the position that the moves lead to.
func (pl *player) analyse(p game.Position, moves []string) (_ game.Square, verdict string, _ error) {
	args := append([]string{"analyse", "--variant", "ultimate", "--time", pl.think.String()}, moves...)
	cmd := exec.Command(pl.program, args...)
	out, err := cmd.Output()
	if err != nil {
		return 0, "", fmt.Errorf("%s: %w", cmd, err)
	}
	pl.moves++
	pl.cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()

	name, verdict, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	for _, square := range p.Legal() {
		if square.String() == name {
			return square, verdict, nil
		}
	}
	return 0, "", fmt.Errorf("%s: %q is not a legal move", cmd, name)
}
