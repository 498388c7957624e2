package commands

import (
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

var readyWindows = []time.Duration{2 * time.Minute, tournament.AnswerWindow, game.Day, 3 * game.Day, 7 * game.Day}

func readyWithin() option { return duration("ready-within", readyWindows) }

// pace reads a tournament's time for a move, and its time to show up, which is 0 if not given.
func (r *request) pace() (clock, window time.Duration, err error) {
	window = time.Duration(value[int](r, "ready-within")) * time.Second
	if window != 0 && !slices.Contains(readyWindows, window) {
		return 0, 0, model.ErrBadOption
	}
	clock, err = r.clock(tournament.DefaultClock)
	if window != 0 && clock == game.Day && value[int](r, "clock") == 0 { // The server's usual clock would leave no Ready.
		clock = tournament.DefaultClock
	}
	return clock, window, err
}
