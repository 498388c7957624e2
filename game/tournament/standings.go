package tournament

import (
	"cmp"
	"slices"

	"tictactoe/game"
)

// A Standing is a player's row in the table.
type Standing struct {
	Entrant
	Rank   int // From 1. Equals share a rank, and as many ranks after it are skipped.
	Points Points

	Wins, Draws, Losses        int // In pairings, with forfeits and rulings, without byes.
	Byes                       int
	ForfeitWins, ForfeitLosses int

	Buchholz        Points // The sum of the opponents' points.
	SonnebornBerger Points // The same, each weighed by the points taken from that opponent.
	Reached         int    // In a knockout, the round reached; one past the last for the champion.
}

// Standings derives the table from the results so far, ranked as the [Format]
// says, equals in the order of their seeds. An unpaired event leaves out a
// player whose every result is void.
//
// The tie-breaks are those of FIDE's rules of 2023. In a Swiss, a round that a
// player did not play (a bye, a forfeit, a void or missed round) counts as a
// game against someone with the player's own points, and to their opponents the
// rounds after their last pairing count as draws. In the other formats a
// forfeit counts as a game.
func (e Event) Standings() []Standing {
	cards := e.scorecards()
	var table []Standing
	for _, en := range e.Entrants {
		if c := cards[en.Player]; e.Format != Unpaired || c.Wins+c.Draws+c.Losses > 0 {
			table = append(table, e.withTieBreaks(c, cards))
		}
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Or(e.Format.compare(a, b), cmp.Compare(a.Seed, b.Seed)) })
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && e.Format.compare(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// compare is negative if a ranks above b.
func (f Format) compare(a, b Standing) int {
	points, sonnebornBerger := cmp.Compare(b.Points, a.Points), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger)
	switch f {
	case Knockout:
		return cmp.Compare(b.Reached, a.Reached)
	case Swiss:
		return cmp.Or(points, cmp.Compare(b.Buchholz, a.Buchholz), sonnebornBerger)
	}
	return cmp.Or(points, sonnebornBerger)
}

// A scorecard is a player's own results, from which the tie-breaks follow.
type scorecard struct {
	Standing
	results   []result
	paired    int // How many pairings, decided or not,
	lastRound int // and the round of the latest.
}

type result struct {
	opponent game.PlayerID // Nobody if it does not count as a game.
	points   Points
}

func (e Event) scorecards() map[game.PlayerID]*scorecard {
	cards := make(map[game.PlayerID]*scorecard, len(e.Entrants))
	for _, en := range e.Entrants {
		cards[en.Player] = &scorecard{Standing: Standing{Entrant: en}}
	}
	for _, p := range e.Pairings {
		if p.Phase == Replaced {
			continue
		}
		o := e.Outcome(p.Number)
		cards[p.First].note(e.Format, p, o.Basis, o.First)
		if p.Second != game.Nobody {
			cards[p.Second].note(e.Format, p, o.Basis, o.Second)
		}
	}
	return cards
}

func (c *scorecard) note(format Format, p Pairing, basis Basis, points Points) {
	c.paired++
	c.lastRound = p.Round
	if format == Knockout {
		c.Reached = p.Round + int(points/Win)
	}
	if basis == "" {
		return
	}

	switch {
	case basis == Voided:
	case basis == ByBye:
		c.Byes++
	case points == Win:
		c.Wins++
	case points == Draw:
		c.Draws++
	default:
		c.Losses++
	}
	forfeit := basis == ByForfeit || basis == ByDoubleForfeit
	c.ForfeitWins += count(forfeit && points == Win)
	c.ForfeitLosses += count(forfeit && points != Win)

	r := result{p.Opponent(c.Player), points}
	if basis == Voided || forfeit && format == Swiss {
		r.opponent = game.Nobody
	}
	c.Points, c.results = c.Points+points, append(c.results, r)
}

func (e Event) withTieBreaks(c *scorecard, cards map[game.PlayerID]*scorecard) Standing {
	s := c.Standing
	for _, r := range c.results {
		var strength Points
		switch opponent := cards[r.opponent]; {
		case e.Format == Swiss && opponent == nil:
			strength = c.Points
		case e.Format == Swiss:
			strength = opponent.Points + Draw*Points(e.Round()-opponent.lastRound)
		case opponent != nil:
			strength = opponent.Points
		}
		s.Buchholz += strength
		s.SonnebornBerger += strength * r.points / Win
	}
	if e.Format == Swiss {
		s.Buchholz += c.Points * Points(e.Round()-c.paired)
	}
	return s
}
