package tournament

import (
	"slices"

	"tictactoe/game"
)

// Bracket returns who holds each line of a started knockout, from the top, at
// the beginning of each round; its last column has one line, for the champion.
// Lines 2n and 2n+1 meet, and feed line n of the next column. A line holds
// Nobody if it is empty or not yet decided.
func (e Event) Bracket() [][]game.PlayerID {
	if !e.Format.Eliminates() || e.Round() == 0 {
		return nil
	}
	e.mustBeWhole()
	columns := make([][]game.PlayerID, e.Rounds+1)
	for i := range columns {
		columns[i] = e.bracketColumn(i + 1)
	}
	return columns
}

// bracketColumn returns one column of the bracket.
func (e Event) bracketColumn(round int) []game.PlayerID {
	through := map[game.PlayerID]bool{}
	for _, p := range e.RoundPairings(round - 1) {
		through[e.Outcome(p.Number).Winner] = true
	}
	lines := make([]game.PlayerID, 1<<(e.Rounds-round+1))
	for line, seed := range seedOrder(e.Rounds) {
		if player := e.playerWithSeed(seed); player != game.Nobody && (round == 1 || through[player]) {
			lines[line>>(round-1)] = player // Each round halves the number of lines.
		}
	}
	return lines
}

// seedOrder lists the seeds from the top of a bracket, so that the best two can
// meet only in the final, the best four only in the semi-finals, and so on.
func seedOrder(rounds int) []int {
	order := []int{1}
	for range rounds {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)+1-seed)
		}
		order = doubled
	}
	return order
}

func (e Event) knockoutPairs(round int, _ []Entrant) []pair {
	var pairs []pair
	for two := range slices.Chunk(e.bracketColumn(round), 2) {
		if players := pairOf(two[0], two[1]); players.first != game.Nobody {
			pairs = append(pairs, players)
		}
	}
	return e.shareStarts(round, pairs)
}

func (e Event) eliminated(player game.PlayerID) bool {
	return e.Format.Eliminates() && slices.ContainsFunc(e.Pairings, func(p Pairing) bool {
		return p.Phase == Closed && p.Has(player) && e.Outcome(p.Number).Winner != player
	})
}

// repairBracket pairs the latest round again, after a ruling changed a pairing's
// winner. It writes to the event's slices.
func (e Event) repairBracket(ruled Pairing) (Event, error) {
	round := e.Round()
	if ruled.Round < round-1 {
		return e, ErrTooFarBack
	}
	e.Stage = Running                           // A knockout that forfeits ended may now have something left to play.
	e.reinstate(e.Outcome(ruled.Number).Winner) // Otherwise a withdrawn winner would forfeit again at once.
	missing := e.knockoutPairs(round, nil)
	for _, p := range e.RoundPairings(round) {
		i := slices.Index(missing, p.pair())
		switch {
		case i >= 0:
			missing = slices.Delete(missing, i, i+1)
		case e.playHasBegun(p):
			return e, ErrPlayedOn
		default:
			e.Pairings[p.Number-1] = p.withPhase(Replaced)
		}
	}
	for _, players := range missing {
		e = e.addPairing(round, players)
	}
	return e, nil
}

// playHasBegun reports whether replacing the pairing would undo play or a ruling.
func (e Event) playHasBegun(p Pairing) bool {
	_, ruled := e.ruling(p.Number)
	walkedOut := p.Phase == Closed && p.bothShowedUp()
	return ruled || walkedOut || len(p.Games) > 0 || p.Reports > 0 || p.Phase == PlayingHere || p.Phase == PlayingElsewhere
}
