package tournament

import "tictactoe/game"

// Playing returns a new event as one of another variant than the classic game.
// A knockout of the classic game may instead name a variant for its deciders,
// as the classic game is so often drawn. It fails with [ErrStarted] or [ErrDecider].
func (e Event) Playing(variant, decider game.Variant) (Event, error) {
	next := e
	next.Variant, next.Decider = variant, decider
	if len(e.Pairings) > 0 {
		return e, ErrStarted
	}
	if err := next.checkDecider(); err != nil {
		return e, err
	}
	return next, nil
}

func (e Event) checkDecider() error {
	if e.Decider != game.Classic && (e.Variant != game.Classic || !e.Format.Eliminates()) {
		return ErrDecider
	}
	return nil
}

// OnlyHere reports whether the game cannot be played elsewhere, as a
// [game.Board] could not show how it ended.
func (f Fixture) OnlyHere() bool { return !f.Variant.HasFinalBoard() }

// upcoming returns the game that a pairing would have next.
func (e Event) upcoming(p Pairing) Fixture { return e.Fixture(p, len(p.Games)) }

// Judge returns the game that ended with a board, as the next between these
// two, for [Event.Record] or [Event.Report]. The board alone decides who won.
// It fails with [game.ErrSamePlayer], [ErrOnlyHere], or as [game.Variant.Result] does.
func (e Event) Judge(x, o game.PlayerID, board game.Board) (Game, error) {
	g := Game{X: x, O: o, Board: board.String()}
	p, _ := e.pairingOf(g)
	next := e.upcoming(p)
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
