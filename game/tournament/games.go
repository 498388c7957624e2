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

	Match int64 // The host's id of a hosted game; 0 if it was played elsewhere.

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
	Variant game.Variant
	Clock   time.Duration
	Number  int  // From 1, within the pairing.
	Decider bool // It follows two level games in a knockout.
}

// NextGame returns the game that should be running, if the pairing is [PlayingHere].
func (e Event) NextGame(number int) (Fixture, bool) {
	p, _ := e.Pairing(number)
	if p.Phase != PlayingHere {
		return Fixture{}, false
	}
	return e.upcoming(p), true
}

// Fixture returns the sides, variant and clock with which a pairing's game is
// hosted, after so many of its Games.
func (e Event) Fixture(p Pairing, played int) Fixture {
	f := Fixture{X: p.First, O: p.Second, Variant: e.Variant, Clock: e.Clock, Number: played + 1}
	if played%2 == 1 {
		f.X, f.O = p.Games[played-1].O, p.Games[played-1].X
	}
	if played >= 2 {
		f.Variant, f.Decider = e.Decider, true
	}
	if f.Decider && !e.Correspondence() {
		f.Clock = DeciderClock
	}
	return f
}

// Record adds a game to the open pairing of its two players. A hosted one must
// be the pairing's [Event.NextGame]. Any other is the organizer's word: it
// overrides a report or a hold, and what remains of the pairing is then played
// elsewhere. In an unpaired event the game is a pairing of its own, and its
// players enter by appearing.
//
// It fails with [game.ErrSamePlayer], [ErrWrongGame], [ErrNotStarted],
// [ErrOver], [ErrFull], [ErrNotPaired], [ErrPlayingHere], [ErrOnlyHere] or
// [ErrSameSides].
func (e Event) Record(g Game) (Event, error) {
	if err := e.accepts(g); err != nil {
		return e, err
	}
	if !e.Format.HasRoster() {
		return e.RecordAll([]Game{g})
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
	if err := e.checkElsewhere(p, g); err != nil {
		return e, err
	}
	return e.add(p, g), nil
}

// checkElsewhere lets either player have X first, and then holds them to the
// swap, so that one game cannot be entered twice.
func (e Event) checkElsewhere(p Pairing, g Game) error {
	switch next := e.upcoming(p); {
	case g.Hosted():
	case next.OnlyHere():
		return ErrOnlyHere
	case e.Edition >= SecondEdition && len(p.Games)%2 == 1 && g.X != next.X:
		return ErrSameSides
	}
	return nil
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
	p.Games = append(slices.Clip(p.Games), g)
	switch {
	case e.overTheBoard(p).Decided():
		p = p.enter(Closed)
	case !g.Hosted() && e.upcoming(p).OnlyHere(): // It begins when both are ready, as long as that takes.
		p.FirstChoice, p.SecondChoice = "", ""
		p = p.enter(PlayingElsewhere)
	case !g.Hosted():
		p.FirstChoice, p.SecondChoice = Elsewhere, Elsewhere
		p = p.enter(PlayingElsewhere)
	}
	return e.with(p).advance()
}
