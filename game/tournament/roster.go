package tournament

import (
	"slices"

	"tictactoe/game"
)

// An Entrant is a player on the roster.
type Entrant struct {
	Player     game.PlayerID
	Seed       int  // From 1, the strongest; 0 before the start. Latecomers are seeded last.
	FirstRound int  // 1, or later for a late entry; 0 in a format without rounds.
	Withdrawn  bool // Left, was removed or did not show up, and has not joined again.
	Missed     int  // From the [SecondEdition] on, the pairing that they missed, if that is why they are withdrawn.
	OnPaper    bool // A guest in a format with rounds: see [Event.OnPaper].

	Arena ArenaPlayer
}

// Entrant finds a player on the roster.
func (e Event) Entrant(player game.PlayerID) (Entrant, bool) {
	if i := e.entrantIndex(player); i >= 0 {
		return e.Entrants[i], true
	}
	return Entrant{}, false
}

// Join signs a player up, or brings a withdrawn one back from the next round
// on. A Swiss also takes newcomers until half its rounds are played, and
// an arena until it closes. In an arena it also ends a pause. It fails
// with [ErrOver], [ErrNoRoster], [ErrRemoved], [ErrEntered], [ErrArenaClosed],
// [ErrEliminated], [ErrEntryClosed] or [ErrFull].
func (e Event) Join(player game.PlayerID) (Event, error) {
	switch {
	case e.Over():
		return e, ErrOver
	case !e.Format.HasRoster():
		return e, ErrNoRoster
	case slices.Contains(e.Removed, player):
		return e, ErrRemoved
	case e.Arena.Closed:
		return e, ErrArenaClosed
	}
	if entrant, entered := e.Entrant(player); entered {
		return e.rejoin(entrant)
	}
	switch {
	case !e.admitsNewcomerIn(e.Round() + 1):
		return e, ErrEntryClosed
	case len(e.Entrants) >= e.Format.MaxPlayers():
		return e, ErrFull
	}
	entrant := Entrant{Player: player}
	if e.Format.HasRounds() {
		entrant.FirstRound = e.Round() + 1
	}
	if e.Stage == Running {
		entrant.Seed = len(e.Entrants) + 1
	}
	e.Entrants = append(slices.Clip(e.Entrants), entrant)
	return e, nil
}

// reinstate ends a withdrawal or a pause. It writes to the event's slices.
func (e Event) reinstate(player game.PlayerID) {
	if i := e.entrantIndex(player); i >= 0 && !slices.Contains(e.Removed, player) {
		e.Entrants[i].Withdrawn = false
		e.Entrants[i].Missed = 0
		e.Entrants[i].Arena.Paused = false
	}
}

// admitsNewcomerIn reports whether a newcomer may begin in a round. After the
// start, only a format that pairs by score takes any, until half its rounds are played.
func (e Event) admitsNewcomerIn(round int) bool {
	if round == 1 {
		return true
	}
	played := round - 2 // They enter while the round before theirs is still going on.
	return e.rules().pairsByScore && round > 1 && round <= e.Rounds && 2*played < e.Rounds
}

// Leave takes a player off the roster before the start. After it, they are
// withdrawn: past results stay, and an open pairing is forfeited however its
// games stand. It fails with [ErrOver], [ErrNoRoster], [ErrNotEntered] or
// [ErrEliminated].
func (e Event) Leave(player game.PlayerID) (Event, error) {
	i := e.entrantIndex(player)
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
	if e.IsArena() {
		return e.forfeitInArena(player), nil
	}
	if p, ok := e.OpenPairing(player); ok {
		e.Pairings[e.pairingIndex(p.Number)] = e.forfeitWithdrawn(p)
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
	return p.withPhase(Closed)
}

// entrantIndex returns the player's index in Entrants, or -1.
func (e Event) entrantIndex(player game.PlayerID) int {
	return slices.IndexFunc(e.Entrants, func(en Entrant) bool { return en.Player == player })
}

// activeEntrants returns the entrants who are not withdrawn.
func (e Event) activeEntrants() []Entrant {
	return slices.DeleteFunc(slices.Clone(e.Entrants), func(en Entrant) bool { return en.Withdrawn })
}

// playerWithSeed returns the player with a seed, or Nobody.
func (e Event) playerWithSeed(seed int) game.PlayerID {
	for _, en := range e.Entrants {
		if en.Seed == seed {
			return en.Player
		}
	}
	return game.Nobody
}
