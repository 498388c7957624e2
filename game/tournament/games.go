package tournament

import (
	"slices"
	"time"

	"tictactoe/game"
)

// A Game is a finished game, hosted or played elsewhere.
type Game struct {
	X, O   game.PlayerID
	Winner game.PlayerID // Nobody in a draw.
	At     time.Time     // When it ended, or was entered.

	Match                int64         // The host's id of a hosted game; 0 if it was played elsewhere.
	XThinking, OThinking time.Duration // Of a hosted game, kept to the millisecond.

	Board     string        // The final position of a game played elsewhere. The rules do not read it.
	EnteredBy game.PlayerID // Who reported or entered a game played elsewhere,
	Confirmed bool          // and whether that was a report that the opponent confirmed.
}

// Hosted reports whether the game was played here.
func (g Game) Hosted() bool { return g.Match != 0 }

func (g Game) validate() error {
	switch {
	case g.X == g.O:
		return game.ErrSamePlayer
	case g.X == game.Nobody, g.O == game.Nobody, g.Winner != game.Nobody && g.Winner != g.X && g.Winner != g.O:
		return ErrWrongGame
	}
	return nil
}

// A Fixture is a game that is to be hosted.
type Fixture struct {
	X, O    game.PlayerID
	Clock   time.Duration
	Number  int  // From 1, within the pairing.
	Decider bool // One of the two that follow a level pair in a knockout.
}

// NextGame returns the game that should be running, if the pairing is [PlayingHere].
func (e Event) NextGame(number int) (Fixture, bool) {
	p, _ := e.Pairing(number)
	if p.Phase != PlayingHere {
		return Fixture{}, false
	}
	return e.Fixture(p, len(p.Games)), true
}

// Fixture returns the sides and the clock with which a pairing's game is
// hosted, after so many of its Games.
func (e Event) Fixture(p Pairing, played int) Fixture {
	f := Fixture{X: p.First, O: p.Second, Clock: e.Clock, Number: played + 1}
	if played%2 == 1 {
		f.X, f.O = p.Games[played-1].O, p.Games[played-1].X
	}
	if played >= 2 {
		f.Clock, f.Decider = DeciderClock, true
	}
	return f
}

// Record adds a game to the open pairing of its two players. A hosted one must
// be the pairing's [Event.NextGame]. Any other is the organizer's word, also on
// who had X: it overrides a report or a hold, and what remains of the pairing
// is then played elsewhere. In an unpaired event the game is a pairing of its
// own, and its players enter by appearing.
//
// It fails with [game.ErrSamePlayer], [ErrWrongGame], [ErrNotStarted],
// [ErrOver], [ErrFull], [ErrNotPaired] or [ErrPlayingHere].
func (e Event) Record(g Game) (Event, error) {
	if err := e.accepts(g); err != nil {
		return e, err
	}
	if e.Format == Unpaired {
		return e.recordUnpaired(g)
	}
	p, err := e.pairingOf(g)
	if err != nil {
		return e, err
	}
	next, here := e.NextGame(p.Number)
	switch {
	case g.Hosted() && g.X != next.X:
		return e, ErrWrongGame
	case !g.Hosted() && here:
		return e, ErrPlayingHere
	}
	return e.add(p, g), nil
}

func (e Event) accepts(g Game) error {
	switch {
	case e.Over():
		return ErrOver
	case e.Stage == SignUp:
		return ErrNotStarted
	}
	return g.validate()
}

func (e Event) pairingOf(g Game) (Pairing, error) {
	if p, _ := e.OpenPairing(g.X); p.Has(g.O) {
		return p, nil
	}
	return Pairing{}, ErrNotPaired
}

func (e Event) add(p Pairing, g Game) Event {
	g.XThinking, g.OThinking = g.XThinking.Truncate(time.Millisecond), g.OThinking.Truncate(time.Millisecond)
	p.Games = append(slices.Clip(p.Games), g)
	switch {
	case e.overTheBoard(p).Decided():
		p = p.enter(Closed)
	case !g.Hosted():
		p.FirstChoice, p.SecondChoice = Elsewhere, Elsewhere
		p = p.enter(PlayingElsewhere)
	}
	return e.with(p).advance()
}

func (e Event) recordUnpaired(g Game) (Event, error) {
	switch {
	case g.Hosted():
		return e, ErrWrongGame
	case len(e.Pairings) >= MaxResults:
		return e, ErrFull
	}
	e = e.clone()
	for _, player := range [...]game.PlayerID{g.X, g.O} {
		if e.place(player) < 0 {
			e.Entrants = append(e.Entrants, Entrant{Player: player, Seed: len(e.Entrants) + 1})
		}
	}
	e.Pairings = append(e.Pairings, Pairing{Number: len(e.Pairings) + 1, First: g.X, Second: g.O, Games: []Game{g}, Phase: Closed})
	return e, nil
}
