package tournament

import "tictactoe/game"

// rejoin is [Event.Join] for a player who is on the roster already.
func (e Event) rejoin(entrant Entrant) (Event, error) {
	switch {
	case e.eliminated(entrant.Player):
		return e, ErrEliminated
	case entrant.wantsGames():
		return e, ErrEntered
	case e.Edition >= SecondEdition && e.Format.HasRounds() && e.Round() == e.Rounds:
		return e, ErrEntryClosed
	}
	e = e.clone()
	e.reinstate(entrant.Player)
	return e, nil
}

// InPlay reports whether the event still counts on a player: it is not over,
// and they have entered and are neither withdrawn nor knocked out.
func (e Event) InPlay(player game.PlayerID) bool {
	entrant, entered := e.Entrant(player)
	return !e.Over() && e.Format.HasRoster() && entered && !entrant.Withdrawn && !e.eliminated(player)
}

// TakesLatecomers reports whether [Event.Join] can still get anybody into a later round.
func (e Event) TakesLatecomers() bool {
	return e.Stage == Running && !e.Format.Eliminates() && e.Round() < e.Rounds
}

// CanRejoin reports whether one of a pairing's players is withdrawn for missing
// it, and could get into a later round by [Event.Join].
func (e Event) CanRejoin(p Pairing) bool {
	if !e.TakesLatecomers() || e.OnPaper(p) {
		return false
	}
	return p.FirstForfeited && e.canRejoinAfter(p, p.First) || p.SecondForfeited && e.canRejoinAfter(p, p.Second)
}

func (e Event) canRejoinAfter(missed Pairing, player game.PlayerID) bool {
	if _, err := e.Join(player); err != nil {
		return false
	}
	entrant, _ := e.Entrant(player)
	// The first edition did not note which pairing was missed.
	return entrant.Missed == missed.Number || e.Edition == FirstEdition
}
