package model

import (
	"tictactoe/game"
)

// Stats is a member's standing in a server.
type Stats struct {
	Member
	Rank   int         // 0 before their first game.
	Versus game.Record // Against whoever asked.
	Recent []Match
}

// A Leader is a member and their rank, which equal ratings share.
type Leader struct {
	Member
	Rank int
}

// A Leaderboard is one page of a server's ratings.
type Leaderboard struct {
	Page, Pages int // Page counts from 0.
	Leaders     []Leader
	Asker       Leader
}
