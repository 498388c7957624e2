package commands

import (
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

var readyWindows = []time.Duration{2 * time.Minute, tournament.AnswerWindow, game.Day, 3 * game.Day, 7 * game.Day}

func readyWithin() option { return numbers("ready-within", readyWindows, time.Second) }

// pace reads a tournament's time for a move, and its time to show up, which is 0 if not given.
func (r *request) pace() (clock, window time.Duration, err error) {
	window = r.seconds("ready-within")
	if window != 0 && !slices.Contains(readyWindows, window) {
		return 0, 0, model.ErrBadOption
	}
	clock, err = r.clock(tournament.DefaultClock)
	// A tournament with one-day moves has no Ready step. So if the organizer asked
	// for one, a one-day clock that only comes from the server's settings gives way.
	if window != 0 && clock == game.Day && r.seconds("clock") == 0 {
		clock = tournament.DefaultClock
	}
	return clock, window, err
}
