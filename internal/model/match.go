package model

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// A Match is a game and its place in a server.
type Match struct {
	game.Match
	ID        id.Match
	Guild     id.Guild
	Channel   id.Channel // 0 while its thread is being opened.
	Parent    id.Channel // The channel above, if it is played in a thread.
	Message   id.Message // Its latest board, if known.
	Shown     int        // How many of its moves the channel is known to have seen.
	RematchOf id.Match
	Event     id.Event // With Pairing, set for a tournament's game.
	Pairing   int
	Ended     time.Time

	XRating, ORating RatingChange
}

// A RatingChange is what a match did to a rating. It is zero if the match was unrated.
type RatingChange struct {
	Before, After float64
	Provisional   bool
}

// An Opening is a new match, and whether its other player is to be notified.
type Opening struct {
	Match
	Ping bool
}

// A PastMatch is a finished match and the name of the other player in it.
type PastMatch struct {
	Match
	Opponent string // Empty for the computer or an erased member.
}

// A Sighting says that a channel has been shown a match after so many moves.
type Sighting struct {
	Match   id.Match
	Moves   int
	Message id.Message // 0 if it is not known.
}
