package tournament

import (
	"cmp"
	"math/bits"
)

// A Format is a way of pairing and ranking. Like every string in this package,
// the values are stored and exported, so they never change.
type Format string

// The formats.
const (
	Swiss      Format = "swiss"       // Ranked by points, then Buchholz, then Sonneborn-Berger.
	RoundRobin Format = "round-robin" // Ranked by points, then Sonneborn-Berger.
	Knockout   Format = "knockout"    // Ranked by the round reached.
	Unpaired   Format = "unpaired"    // Single games, entered as they come. Ranked as a round robin.
)

// formatRules is all that sets one format apart from another.
type formatRules struct {
	maxPlayers int
	games      int        // In a pairing, without a decider.
	bye        Points     // What one is worth.
	tieBreaks  []TieBreak // After points, in order.

	// rounds and pairs are nil where games are entered as they come.
	rounds func(players, asked int) int
	pairs  func(e Event, round int, present []Entrant) []pair

	// Rounds are paired by the scores so far. So there can be any number of
	// them, newcomers fit in, and tie-breaks must make up for unplayed ones.
	byScore bool
	// Only a pairing's winner goes on. So it needs one, the round reached is
	// the rank, and a ruling can change who plays next.
	eliminates bool
	// All meet all, so whoever leaves early would skew the table.
	annulsLeavers bool
}

var formats map[Format]formatRules

// The pairing functions read the table too, so it cannot be its own initializer.
func init() {
	formats = map[Format]formatRules{
		Swiss: {
			maxPlayers: 256, games: 2, bye: Draw, tieBreaks: []TieBreak{Buchholz, SonnebornBerger}, byScore: true,
			rounds: func(players, asked int) int { return min(cmp.Or(asked, halvings(players)), allPlayAll(players)) },
			pairs:  func(e Event, _ int, present []Entrant) []pair { return e.swissPairs(present) },
		},
		RoundRobin: {
			maxPlayers: 20, games: 2, tieBreaks: []TieBreak{SonnebornBerger}, annulsLeavers: true,
			rounds: func(players, _ int) int { return allPlayAll(players) },
			pairs:  func(e Event, round int, _ []Entrant) []pair { return e.bergerPairs(round) },
		},
		Knockout: {
			maxPlayers: 256, games: 2, bye: Win, eliminates: true,
			rounds: func(players, _ int) int { return halvings(players) },
			pairs:  func(e Event, round int, _ []Entrant) []pair { return e.knockoutPairs(round) },
		},
		Unpaired: {maxPlayers: 256, games: 1, tieBreaks: []TieBreak{SonnebornBerger}},
	}
}

func halvings(players int) int   { return bits.Len(uint(players - 1)) }
func allPlayAll(players int) int { return players - 1 + players%2 }

func (e Event) rules() formatRules { return formats[e.Format] }

// MaxPlayers returns the largest field that the format pairs.
func (f Format) MaxPlayers() int { return formats[f].maxPlayers }

// Paired reports whether the format has a roster and rounds.
func (f Format) Paired() bool { return formats[f].pairs != nil }

// Eliminates reports whether only the winner of a pairing goes on.
func (f Format) Eliminates() bool { return formats[f].eliminates }
