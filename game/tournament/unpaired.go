package tournament

import "tictactoe/game"

// RecordAll is [Event.Record] for many games of an unpaired event: it adds all
// of them or none. It also fails with [ErrPaired].
func (e Event) RecordAll(games []Game) (Event, error) {
	if e.Format.HasRoster() {
		return e, ErrPaired
	}
	next := e.clone()
	entered := make(map[game.PlayerID]bool, len(e.Entrants))
	for _, en := range e.Entrants {
		entered[en.Player] = true
	}
	for _, g := range games {
		if err := e.checkCanRecord(g); err != nil {
			return e, err
		}
		if g.Hosted() {
			return e, ErrWrongGame
		}
		if max(len(next.Pairings), last(next.Pairings).Number) >= MaxResults {
			return e, ErrFull
		}
		for _, player := range [...]game.PlayerID{g.X, g.O} {
			if !entered[player] {
				entered[player] = true
				next.Entrants = append(next.Entrants, Entrant{Player: player, Seed: last(next.Entrants).Seed + 1})
			}
		}
		next.Pairings = append(next.Pairings, Pairing{Number: last(next.Pairings).Number + 1, First: g.X, Second: g.O, Games: []Game{g}, Phase: Closed})
	}
	return next, nil
}

// VoidAll voids many results of a running unpaired event, each by a copy of the
// ruling: all of them or none. It fails with [ErrPaired], [ErrOver],
// [ErrNoPairing] or [ErrNoReason].
func (e Event) VoidAll(results []int, r Ruling) (Event, error) {
	if e.Format.HasRoster() {
		return e, ErrPaired
	}
	if e.Over() {
		return e, ErrOver
	}
	next := e.clone()
	for _, result := range results {
		r.Pairing, r.Decision = result, Void
		if err := e.checkRuling(r); err != nil {
			return e, err
		}
		next.Rulings = append(next.Rulings, r)
	}
	return next, nil
}
