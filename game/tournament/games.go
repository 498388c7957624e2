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

	Board     string        // The final position of a game played elsewhere, if it was given. The rules do not read it.
	EnteredBy game.PlayerID // Who reported or entered a game played elsewhere.
	Confirmed bool          // It was a report that the opponent confirmed.
}

// Hosted reports whether the game was played here.
func (g Game) Hosted() bool { return g.Match != 0 }

// WinnerOnly reports whether the game has neither moves nor a board, and so rests on an organizer's word.
func (g Game) WinnerOnly() bool { return !g.Hosted() && g.Board == "" }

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
	return e.nextFixture(p), true
}

// Fixture returns the sides, variant and clock with which a pairing's game is
// hosted, after so many of its Games.
func (e Event) Fixture(p Pairing, played int) Fixture {
	f := Fixture{X: p.First, O: p.Second, Variant: e.Variant, Clock: e.Clock, Number: played + 1}
	if played%2 == 1 {
		f.X, f.O = p.Games[played-1].O, p.Games[played-1].X
	}
	if played >= 2 {
		f.Variant = e.Decider
		f.Decider = true
	}
	if f.Decider && !e.Correspondence() {
		f.Clock = DeciderClock
	}
	return f
}

// Record adds a game to the open pairing of its two players. A hosted one must
// be the pairing's [Event.NextGame]. Any other comes from an organizer: it
// overrides a report or a hold, and what remains of the pairing is then played
// elsewhere. In an unpaired event the game is a pairing of its own, and its
// players enter by appearing.
//
// It fails with [game.ErrSamePlayer], [ErrWrongGame], [ErrNotStarted],
// [ErrOver], [ErrFull], [ErrNotPaired], [ErrPlayingHere], [ErrOnlyHere],
// [ErrNeedsWinner] or [ErrSameSides].
func (e Event) Record(g Game) (Event, error) {
	if err := e.checkCanRecord(g); err != nil {
		return e, err
	}
	if !e.Format.HasRoster() {
		return e.RecordAll([]Game{g})
	}
	p, err := e.pairingBetween(g)
	if err != nil {
		return e, err
	}
	next, here := e.NextGame(p.Number)
	switch {
	case g.Hosted() && g.X != next.X:
		return e, ErrWrongGame
	case !g.Hosted() && (here || e.IsArena()):
		return e, ErrPlayingHere
	}
	if err := e.checkElsewhere(p, g); err != nil {
		return e, err
	}
	return e.addGame(p, g), nil
}

// checkElsewhere checks a game that was played elsewhere. Either player may have
// X first, but then they must swap sides, so that one game cannot be entered twice.
func (e Event) checkElsewhere(p Pairing, g Game) error {
	if g.Hosted() {
		return nil
	}
	next := e.nextFixture(p)
	switch {
	case e.OnPaper(p) && e.Format.Eliminates() && g.Winner == game.Nobody:
		return ErrNeedsWinner
	case e.OnPaper(p) && g.WinnerOnly():
	case !e.Format.HasRoster() && g.WinnerOnly():
	case next.OnlyHere():
		return ErrOnlyHere
	case e.Edition >= SecondEdition && len(p.Games)%2 == 1 && g.X != next.X:
		return ErrSameSides
	}
	return nil
}

func (e Event) checkCanRecord(g Game) error {
	switch {
	case e.Over():
		return ErrOver
	case e.Stage == SignUp:
		return ErrNotStarted
	}
	return g.validate()
}

func (e Event) pairingBetween(g Game) (Pairing, error) {
	if p, _ := e.OpenPairing(g.X); p.Has(g.O) {
		return p, nil
	}
	return Pairing{}, ErrNotPaired
}

func (e Event) addGame(p Pairing, g Game) Event {
	p.Games = append(slices.Clip(p.Games), g)
	if e.IsArena() {
		return e.closeInArena(p, g.At).advance()
	}
	switch {
	case e.outcomeOfGames(p).Decided():
		p = p.withPhase(Closed)
	case !g.Hosted() && e.nextFixture(p).OnlyHere(): // The next game starts once both choose Ready, with no deadline.
		p.FirstChoice, p.SecondChoice = "", ""
		p = p.withPhase(PlayingElsewhere)
	case !g.Hosted():
		p.FirstChoice, p.SecondChoice = Elsewhere, Elsewhere
		p = p.withPhase(PlayingElsewhere)
	}
	return e.withPairing(p).advance()
}
