package game

import (
	"errors"
	"fmt"
	"strings"
)

// A Variant is a set of rules. The zero value is [Classic]. What is stored is
// its name, which never changes: see [Variant.String] and [ParseVariant].
type Variant uint8

// The variants.
const (
	Classic   Variant = iota // Three in a row wins.
	Misere                   // Three in a row loses.
	Vanishing                // A side keeps only its last three marks.
	Ultimate                 // Nine small boards make one large one.
)

var variants = [...]struct {
	name string
	rules
}{
	Classic:   {"classic", classic{}},
	Misere:    {"misere", misere{}},
	Vanishing: {"vanishing", vanishing{}},
	Ultimate:  {"ultimate", ultimate{}},
}

// rules are what a variant decides. Each embeds [classic], and states only what differs.
type rules interface {
	// size is the number of squares along a side of the board.
	size() int
	// legal lists the moves of an unfinished game, in reading order.
	legal(p Position) []Square
	// checkMove refuses a free square that may not be played.
	checkMove(p Position, s Square) error
	// afterPlacing applies what follows from the mark just placed, before the turn passes.
	afterPlacing(p Position) Position
	// board is the three by three board on which lines count.
	board(p Position) Board
	// result says how a position stands.
	result(p Position) Verdict
	// judgeFinal judges a board that is offered as the end of a game.
	judgeFinal(b Board) (Verdict, error)
	// strategy is how the computer plays.
	strategy() strategy
}

// Variants lists the variants, [Classic] first.
func Variants() []Variant {
	all := make([]Variant, len(variants))
	for i := range all {
		all[i] = Variant(i)
	}
	return all
}

// ParseVariant is the inverse of [Variant.String].
func ParseVariant(name string) (Variant, error) {
	var names []string
	for _, v := range Variants() {
		if v.String() == name {
			return v, nil
		}
		names = append(names, v.String())
	}
	return Classic, fmt.Errorf("%q is not a variant: they are %s", name, strings.Join(names, ", "))
}

// String returns the variant's name, such as "misere".
func (v Variant) String() string { return variants[v].name }

// MarshalText writes the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a variant's name.
func (v *Variant) UnmarshalText(name []byte) (err error) {
	*v, err = ParseVariant(string(name))
	return err
}

// Start returns the empty board, with X to move.
func (v Variant) Start() Position { return Position{variant: v} }

// Size returns the number of squares along a side of the board.
func (v Variant) Size() int { return variants[v].size() }

// HasFinalBoard reports whether [Variant.Result] can judge the variant's games.
func (v Variant) HasFinalBoard() bool { return v.Size() == 3 }

// Result gives the verdict on a board that is offered as the end of a game of
// this variant. It fails as [Board.Result] does, or with [ErrUnreachable] or
// [ErrNoFinalBoard].
func (v Variant) Result(b Board) (Verdict, error) { return variants[v].judgeFinal(b) }

// Judge is [Board.Judge] by the variant's rules. In [Misere] the verdict's line
// is the loser's. For [Ultimate], b holds the winners of the small boards.
func (v Variant) Judge(b Board) (Verdict, error) {
	verdict, err := b.Judge()
	if v == Misere {
		verdict = verdict.reversed()
	}
	return verdict, err
}

// Starters is [Board.Starters] by the variant's rules. It may also fail with
// [ErrUnreachable] or [ErrNoFinalBoard].
func (v Variant) Starters(b Board) ([]Mark, error) {
	if _, err := v.Result(b); err != nil && !errors.Is(err, ErrUnfinished) {
		return nil, err
	}
	if v == Vanishing && b.count(X) == vanishingMarks && b.count(O) == vanishingMarks {
		return []Mark{X, O}, nil // The number of marks no longer tells who moved last.
	}
	return b.Starters()
}
