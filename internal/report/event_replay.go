package report

import (
	"errors"
	"fmt"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

// replay judges a game again: from its moves if it was hosted, and else from its board.
func (g gameRecord) replay(variant game.Variant) (tournament.Game, error) {
	played := tournament.Game{X: g.X, O: g.O, Winner: g.Winner, At: g.At, Board: g.Board, EnteredBy: g.EnteredBy, Confirmed: g.Confirmed}
	if g.WinnerOnly {
		if g.Board != "" || g.Hosted != nil || g.Confirmed || g.EnteredBy == game.Nobody {
			return played, errors.New("it rests on an organizer's word, so it must name them, and have no board or moves")
		}
		return played, nil
	}
	judge := g.judgeBoard
	if h := g.Hosted; h != nil {
		judge = g.judgeMoves
		played.Match = h.Match
	}
	winner, err := judge(variant)
	switch {
	case err != nil:
		return played, err
	case winner == game.Empty && g.Winner != game.Nobody:
		return played, errors.New("it is a draw, but the record names a winner")
	case g.Winner != (game.Match{X: g.X, O: g.O}).Player(winner):
		return played, fmt.Errorf("%s won it, but the record says otherwise", winner)
	case played.Hosted() == (g.EnteredBy != game.Nobody):
		return played, errors.New("it must have either its moves or someone who entered it")
	}
	return played, nil
}

func (g gameRecord) judgeBoard(variant game.Variant) (game.Mark, error) {
	b, err := game.ParseBoard(g.Board)
	if err != nil {
		return game.Empty, err
	}
	v, err := variant.Result(b)
	return v.Winner, err
}

func (g gameRecord) judgeMoves(variant game.Variant) (game.Mark, error) {
	h := g.Hosted
	m, err := h.play(variant, g.X, g.O)
	switch {
	case err != nil:
		return game.Empty, err
	case h.Match == 0:
		return game.Empty, errors.New("it was hosted, but has no match id")
	case m.Position().String() != g.Board:
		return game.Empty, fmt.Errorf("the moves lead to %s, not to %q", m.Position().String(), g.Board)
	}

	// The moves alone do not show a time-out or a resignation.
	switch {
	case h.Ending == game.TimedOut:
		m = m.Expire(m.Deadline)
	case h.Ending == game.Resigned && !m.Over():
		loser := m.Player(m.Side(g.Winner).Opponent())
		m, err = m.Resign(loser)
	}
	if err != nil || !m.Decided() || m.Ending != h.Ending {
		return game.Empty, fmt.Errorf("the moves do not end in %q", h.Ending)
	}
	return m.Winner, nil
}

// play makes the moves with the clock stopped: an outage may have extended any
// deadline, so the times cannot show that a move was late.
func (h hostedRecord) play(variant game.Variant, x, o game.PlayerID) (game.Match, error) {
	m, err := game.Official(x, o, h.clock(), h.Started)
	if err != nil {
		return m, err
	}
	m.Variant = variant
	moves, err := h.moves()
	if err != nil {
		return m, err
	}
	for n, move := range moves {
		square, err := variant.ParseSquare(move.Square)
		if err != nil {
			return m, fmt.Errorf("move %d: %w", n+1, err)
		}
		m, err = m.Play(m.Player(m.Turn()), game.Move{Square: square, At: move.At}, h.Started)
		if err != nil {
			return m, fmt.Errorf("move %d: %w", n+1, err)
		}
	}
	return m, nil
}

func (h hostedRecord) moves() ([]moveRecord, error) {
	if h.Line == "" {
		return h.Moves, nil
	}
	return parseMoves(h.Line, h.Started)
}

func (h hostedRecord) clock() time.Duration { return time.Duration(h.ClockSeconds) * time.Second }
