package tournament

import "tictactoe/game"

// Playing sets the variant of an event that has not started. A knockout also
// gets that variant's usual deciders. It fails with [ErrStarted].
func (e Event) Playing(variant game.Variant) (Event, error) {
	if len(e.Pairings) > 0 {
		return e, ErrStarted
	}
	e.Variant = variant
	e.Decider = e.usualDecider()
	return e, nil
}

// OnlyHere reports whether the game cannot be played elsewhere, as a
// [game.Board] could not show how it ended.
func (f Fixture) OnlyHere() bool { return !f.Variant.HasFinalBoard() }

// nextFixture returns the game that a pairing would have next.
func (e Event) nextFixture(p Pairing) Fixture { return e.Fixture(p, len(p.Games)) }

// Judge turns a final board into the next game between two players,
// for [Event.Record] or [Event.Report]. The board alone decides who won.
// It fails with [game.ErrSamePlayer], [ErrOnlyHere], or as [game.Variant.Result] does.
func (e Event) Judge(x, o game.PlayerID, board game.Board) (Game, error) {
	g := Game{X: x, O: o, Board: board.String()}
	p, _ := e.pairingBetween(g)
	next := e.nextFixture(p)
	switch {
	case x == o:
		return g, game.ErrSamePlayer
	case next.OnlyHere():
		return g, ErrOnlyHere
	}
	verdict, err := next.Variant.Result(board)
	g.Winner = game.Match{X: x, O: o}.Player(verdict.Winner)
	return g, err
}
