package tournament

import (
	"slices"

	"tictactoe/game"
)

// An Entrant is a player on the roster.
type Entrant struct {
	Player     game.PlayerID
	Seed       int  // From 1, the strongest; 0 before the start. Latecomers are seeded last.
	FirstRound int  // 1, or later for a late entry; 0 in an unpaired event.
	Withdrawn  bool // Left, was removed or did not show up, and has not joined again.
	Missed     int  // From the [SecondEdition] on, the pairing for missing which they are withdrawn.
}

// Entrant finds a player on the roster.
func (e Event) Entrant(player game.PlayerID) (Entrant, bool) {
	if i := e.place(player); i >= 0 {
		return e.Entrants[i], true
	}
	return Entrant{}, false
}

// Join signs a player up, or brings a withdrawn one back from the next round
// on. A Swiss also takes newcomers until half its rounds are played. It fails
// with [ErrOver], [ErrNoRoster], [ErrRemoved], [ErrEntered],
// [ErrEliminated], [ErrEntryClosed] or [ErrFull].
func (e Event) Join(player game.PlayerID) (Event, error) {
	switch i := e.place(player); {
	case e.Over():
		return e, ErrOver
	case !e.Format.HasRoster():
		return e, ErrNoRoster
	case slices.Contains(e.Removed, player):
		return e, ErrRemoved
	case i >= 0 && e.eliminated(player):
		return e, ErrEliminated
	case i >= 0 && !e.Entrants[i].Withdrawn:
		return e, ErrEntered
	case i >= 0 && e.Edition >= SecondEdition && e.Round() == e.Rounds:
		return e, ErrEntryClosed
	case i >= 0:
		e = e.clone()
		e.reinstate(player)
		return e, nil
	case !e.admits(e.Round() + 1):
		return e, ErrEntryClosed
	case len(e.Entrants) >= e.Format.MaxPlayers():
		return e, ErrFull
	}
	entrant := Entrant{Player: player, FirstRound: e.Round() + 1}
	if e.Stage == Running {
		entrant.Seed = len(e.Entrants) + 1
	}
	e.Entrants = append(slices.Clip(e.Entrants), entrant)
	return e, nil
}

// reinstate ends a withdrawal. It writes to the event's slices.
func (e Event) reinstate(player game.PlayerID) {
	if i := e.place(player); i >= 0 && !slices.Contains(e.Removed, player) {
		e.Entrants[i].Withdrawn, e.Entrants[i].Missed = false, 0
	}
}

// admits reports whether a newcomer may begin in a round. They enter during
// the one before it, which is not yet played.
func (e Event) admits(round int) bool {
	played := round - 2
	return round == 1 || e.rules().pairsByScore && round > 1 && round <= e.Rounds && 2*played < e.Rounds
}

// Leave takes a player off the roster before the start. After it, they are
// withdrawn: past results stay, and an open pairing is forfeited however its
// games stand. It fails with [ErrOver], [ErrNoRoster], [ErrNotEntered] or
// [ErrEliminated].
func (e Event) Leave(player game.PlayerID) (Event, error) {
	i := e.place(player)
	switch {
	case e.Over():
		return e, ErrOver
	case !e.Format.HasRoster():
		return e, ErrNoRoster
	case i < 0 || e.Entrants[i].Withdrawn:
		return e, ErrNotEntered
	case e.eliminated(player):
		return e, ErrEliminated
	}
	e = e.clone()
	if e.Stage == SignUp {
		e.Entrants = slices.Delete(e.Entrants, i, i+1)
		return e, nil
	}
	e.Entrants[i].Withdrawn = true
	if p, ok := e.OpenPairing(player); ok {
		e.Pairings[e.index(p.Number)] = e.forfeitWithdrawn(p)
	}
	return e.advance(), nil
}

// forfeitWithdrawn closes the pairing against those of its players who are
// withdrawn, if any is.
func (e Event) forfeitWithdrawn(p Pairing) Pairing {
	first, _ := e.Entrant(p.First)
	second, _ := e.Entrant(p.Second)
	if !first.Withdrawn && !second.Withdrawn {
		return p
	}
	p.FirstForfeited, p.SecondForfeited = first.Withdrawn, second.Withdrawn
	return p.enter(Closed)
}

// place returns the player's index in Entrants, or -1.
func (e Event) place(player game.PlayerID) int {
	return slices.IndexFunc(e.Entrants, func(en Entrant) bool { return en.Player == player })
}

// active returns the entrants who are not withdrawn.
func (e Event) active() []Entrant {
	return slices.DeleteFunc(slices.Clone(e.Entrants), func(en Entrant) bool { return en.Withdrawn })
}

// seeded returns the player with a seed, or Nobody.
func (e Event) seeded(seed int) game.PlayerID {
	for _, en := range e.Entrants {
		if en.Seed == seed {
			return en.Player
		}
	}
	return game.Nobody
}
