package game

import (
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
	// forbid says why a free square is not among them, if it is not.
	forbid(p Position, s Square) error
	// settle applies what follows from the mark just placed, before the turn passes.
	settle(p Position) Position
	// board is the three by three board on which lines count.
	board(p Position) Board
	// result says how a position stands.
	result(p Position) Verdict
	// final judges a board that is offered as the end of a game.
	final(b Board) (Verdict, error)
	// thinker is how the computer plays.
	thinker() thinker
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

func (v Variant) squares() Square { return Square(v.Size() * v.Size()) }

// SquareName returns the name of a square of the variant's board, such as "B2".
func (v Variant) SquareName(s Square) string {
	size := Square(v.Size())
	return string([]byte{'A' + byte(s%size), '1' + byte(s/size)})
}

// ParseSquare is the strict inverse of [Variant.SquareName]. Text that names no
// square of the board is a [SquareError].
func (v Variant) ParseSquare(text string) (Square, error) {
	size := byte(v.Size())
	if len(text) != 2 || text[0]-'A' >= size || text[1]-'1' >= size {
		return 0, SquareError{text, v}
	}
	return Square((text[1]-'1')*size + text[0] - 'A'), nil
}

// HasFinalBoard reports whether [Variant.Result] can judge the variant's games.
func (v Variant) HasFinalBoard() bool { return int(v.squares()) == len(Board{}) }

// Result gives the verdict on a board that is offered as the end of a game of
// this variant. It fails as [Board.Result] does, or with [ErrUnreachable] or
// [ErrNoFinalBoard].
func (v Variant) Result(b Board) (Verdict, error) { return variants[v].final(b) }
