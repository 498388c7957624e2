package tournament

import (
	"errors"
	"slices"
)

// Finish ends an event now. In a Swiss or round robin the open round is
// [Dropped], with any results that it has, so that everyone is ranked on the same
// rounds. An arena closes, and is finished once the games in play are. It fails
// with [ErrOver], [ErrNotStarted], [ErrNeedsFinal], [ErrNoRoundPlayed] or [ErrArenaClosed].
func (e Event) Finish() (Event, error) {
	switch {
	case e.Over():
		return e, ErrOver
	case e.Stage == SignUp:
		return e, ErrNotStarted
	case e.Format.Eliminates():
		return e, ErrNeedsFinal
	case e.Format.HasRounds():
		return e.dropOpenRound()
	case e.IsArena():
		return e.closeArena()
	}
	e.Stage = Finished
	return e, nil
}

func (e Event) dropOpenRound() (Event, error) {
	if e.Round() == 1 {
		return e, ErrNoRoundPlayed
	}
	e.mustBeWhole()
	e = e.clone()
	for _, p := range e.RoundPairings(e.Round()) {
		e.Pairings[e.pairingIndex(p.Number)] = p.withPhase(Dropped)
	}
	e.Stage = Finished
	return e, nil
}

// EndedEarly reports whether [Event.Finish] dropped the latest round.
func (e Event) EndedEarly() bool { return last(e.Pairings).Phase == Dropped }

// withoutDropped leaves out the dropped round, if there is one.
func (e Event) withoutDropped() Event {
	if i := slices.IndexFunc(e.Pairings, func(p Pairing) bool { return p.Phase == Dropped }); i >= 0 {
		e.Pairings = e.Pairings[:i]
	}
	return e
}

// checkDropped makes sure that only what [Event.Finish] drops is dropped, and all of that.
func (e Event) checkDropped(p Pairing) error {
	mayEndEarly := e.Stage == Finished && !e.Format.Eliminates() && e.Round() > 1
	due := mayEndEarly && e.EndedEarly() && p.Round == e.Round()
	if due != (p.Phase == Dropped) {
		return errors.New("only the whole last round of a finished Swiss or round robin can be dropped")
	}
	return nil
}
