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
func (r *request) pace(format tournament.Format) (clock, window time.Duration, err error) {
	window = r.seconds("ready-within")
	if window != 0 && !slices.Contains(readyWindows, window) {
		return 0, 0, model.ErrBadOption
	}
	clock, err = r.clock(tournament.DefaultClock)
	// One-day moves go with neither a Ready step nor an arena. So if the organizer asked
	// for either, a one-day clock that only comes from the server's settings gives way.
	live := window != 0 || format == tournament.Arena
	if live && clock == game.Day && r.seconds("clock") == 0 {
		clock = tournament.DefaultClock
	}
	return clock, window, err
}
