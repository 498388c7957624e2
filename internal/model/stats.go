package model

import (
	"tictactoe/game"
)

// Stats is a member's standing in a variant, in a server.
type Stats struct {
	Leader
	Variant game.Variant
	Asker   Person
	Versus  game.Record                // Against the asker.
	Levels  map[game.Level]game.Record // Against the computer, by level.
	Recent  []Match                    // Of any variant.
	Titles  []string                   // The events won, of any variant, the latest first.
}

// A Leader is a member and their rank, which equal ratings share.
type Leader struct {
	Member
	Rank int // 0 before their first game.
}

// A Leaderboard is one page of a server's ratings in a variant.
type Leaderboard struct {
	Variant     game.Variant
	Page, Pages int // Page counts from 0.
	Leaders     []Leader
	Asker       Leader
}
