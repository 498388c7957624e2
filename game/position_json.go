package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// positionJSON is the form in which a [Position] is written.
type positionJSON struct {
	Variant   Variant  `json:"variant"`
	Board     string   `json:"board"`      // As [Position.String] gives it.
	Turn      string   `json:"turn"`       // "X" or "O".
	Moves     uint8    `json:"moves"`      // How many have been made.
	LastMoves []string `json:"last_moves"` // Up to six, in the order of play. They decide what may follow.
}

// MarshalJSON writes the variant, the board, whose turn it is, the number of
// moves made, and the squares of the last six.
func (p Position) MarshalJSON() ([]byte, error) {
	names := []string{}
	for _, s := range slices.Backward(p.recentMoves()) {
		names = append(names, s.String())
	}
	return json.Marshal(positionJSON{p.variant, p.String(), p.Turn().String(), p.played, names})
}

// UnmarshalJSON is the inverse of [Position.MarshalJSON]. It refuses fields that
// contradict each other, but does not prove that a game can reach the position.
func (p *Position) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var written positionJSON
	if err := json.Unmarshal(data, &written); err != nil {
		return err
	}
	read := Position{variant: written.Variant, played: written.Moves}
	readMarks(read.marks[read.variant.firstSquare():], strings.ReplaceAll(written.Board, "/", ""))
	if read.String() != written.Board {
		return fmt.Errorf("%q is not a board of the variant %s", written.Board, read.variant)
	}
	if written.Turn != read.Turn().String() || len(written.LastMoves) != len(read.recentMoves()) || !read.marksFitMoves() {
		return fmt.Errorf("the board, the turn and the last moves do not fit a game of %d moves", read.played)
	}
	if err := read.setRecentMoves(written.LastMoves); err != nil {
		return err
	}
	*p = read
	return nil
}

// marksFitMoves reports whether each side has as many marks as its moves leave.
func (p Position) marksFitMoves() bool {
	xs, os := (int(p.played)+1)/2, int(p.played)/2
	if p.variant == Vanishing {
		xs, os = min(xs, vanishingMarks), min(os, vanishingMarks)
	}
	board := p.String()
	return strings.Count(board, X.String()) == xs && strings.Count(board, O.String()) == os
}

// setRecentMoves takes the names in the order of play. Each must be that of a different mark of the side that moved.
func (p *Position) setRecentMoves(names []string) error {
	for age := range names {
		s, err := p.variant.ParseSquare(names[len(names)-1-age])
		if err != nil {
			return err
		}
		side := SideToMove(int(p.played) - 1 - age)
		if p.marks[s] != side || slices.Contains(p.recent[:age], s) {
			return fmt.Errorf("%s cannot have been played by %s", s, side)
		}
		p.recent[age] = s
	}
	return nil
}
