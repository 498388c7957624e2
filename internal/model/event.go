package model

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
)

// An Event is a tournament and its place in a server.
type Event struct {
	tournament.Event
	ID        id.Event
	Guild     id.Guild
	Channel   id.Channel
	Name      string
	Organizer game.PlayerID

	Threads map[int]id.Channel // By pairing.
	People  People             // Everyone who appears in it and has not been erased.
}

// A Table is one pairing of one event.
type Table struct {
	Event   id.Event
	Pairing int
}

// A Record is an event with the moves of the games that it hosted.
type Record struct {
	Event
	Matches []Match
}

// Entered says where a result went.
type Entered struct {
	Event
	Number  int  // Its pairing,
	Game    int  // and which game of that.
	Created bool // The event is new.
}
