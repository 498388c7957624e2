// Package moves reads a game that is written as a list of its moves.
package moves

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tictactoe/game"
)

var (
	// ErrNone reports a text that holds no list of moves.
	ErrNone = errors.New("found no moves; write them as in A1 B2 C1")
	// ErrUnclear reports squares that are not clearly one game, in order.
	ErrUnclear = errors.New("the moves are not clearly one game, in order; write them as in A1 B2 C1")
)

// An Error names the first move of a list that cannot be played.
type Error struct {
	Number int    // From 1, counting both sides' moves.
	Text   string // The square, as it was written.
	Err    error  // From [game.Position.Play] or [game.Variant.ParseSquare], or [game.ErrNotYourTurn].
}

func (e Error) Error() string {
	why := e.Err.Error()
	if errors.Is(e.Err, game.ErrOver) {
		why = "the game was already over"
	} else if errors.Is(e.Err, game.ErrNotYourTurn) {
		why = "it was the other side's turn, as X starts"
	}
	return fmt.Sprintf("move %d, %s: %s", e.Number, e.Text, why)
}

func (e Error) Unwrap() error { return e.Err }

// Replay plays the moves in a text, X first. They may be numbered, one by one or
// in pairs, and may name their sides, as in "1. X A1 2. O B2". It fails with
// [ErrNone], [ErrUnclear] or an [Error].
func Replay(text string, variant game.Variant) (game.Position, error) {
	p := variant.Start()
	list, err := find(strings.NewReplacer("\u00a0", " ", "*", "", "`", "", "_", " ", "❌", "X", "⭕", "O", "\ufe0f", "").Replace(text))
	for i, m := range list {
		square, err := variant.ParseSquare(strings.ToUpper(m.square))
		if err == nil && m.side != "" && !p.Result().Finished && !strings.EqualFold(m.side, p.Turn().String()) {
			err = game.ErrNotYourTurn
		}
		if err == nil {
			p, err = p.Play(square)
		}
		if err != nil {
			return p, Error{i + 1, m.square, err}
		}
	}
	return p, err
}

// A move is a square's name, with its place in the text.
type move struct {
	number, side, square string
	start, end           int
}

var (
	written = regexp.MustCompile(`(?i)(?:\b(\d+)[.):]\s*)?(?:\b([XO])[:\s]\s*)?\b([A-Z]\d\d?)\b[?!]*`)
	// A lone dash joins the squares of a line, as in A1-B2-C3.
	between = regexp.MustCompile(`^([^\pL\pN-]|[^\pL\pN]{2,})$|^$`)
	// Without numbers, a list must stand apart from any words, or be announced.
	// "Best squares: A2, B2" is no game.
	before = regexp.MustCompile(`(?i)(^|[?\n]|\b(moves|game|züge|jugadas|jogadas):?)[^\pL\pN:]*$`)
	after  = regexp.MustCompile(`^[^\pL\pN]*($|\n)|^[^\pL\pN]*\pL{2,}(\?|[ ,]+\pL)`)

	// A mistyped move on a line of its own must not pass as chat. Below a list, it may also be known by its number.
	slipAbove = regexp.MustCompile(`(?m)^` + nearSquares + `\s*\z`)
	slipBelow = regexp.MustCompile(`(?m)\A[\s,;]*(\d\d?[.):] .*|` + nearSquares + `)\s*$`)
)

const nearSquares = `(([XOxo][: ]+)?(\d[A-Za-z]|[A-C][A-Z]?|[a-c][a-c]|[A-Ca-c]\d\w?)\b[ ,;.]*)+`

// find returns the one list of moves in a text.
func find(text string) ([]move, error) {
	var lists [][]move
	end := 0
	for _, at := range written.FindAllStringSubmatchIndex(text, -1) {
		part := func(i int) string { return text[max(0, at[2*i]):max(0, at[2*i+1])] }
		if lists == nil || !between.MatchString(text[end:at[0]]) {
			lists = append(lists, nil)
		}
		lists[len(lists)-1], end = append(lists[len(lists)-1], move{part(1), part(2), part(3), at[0], at[1]}), at[1]
	}
	// Remarks on a numbered list may name other squares.
	if numbered := slices.DeleteFunc(slices.Clone(lists), func(l []move) bool { return l[0].number == "" }); len(numbered) > 0 {
		lists = numbered
	}
	if lists == nil {
		return nil, ErrNone
	}
	list := lists[0]
	above, below := text[:list[0].start], text[list[len(list)-1].end:]
	switch {
	case list[0].number == "" && (!before.MatchString(above) || len(list) == 1 && len(lists) == 1 && strings.TrimSpace(above+below) != ""):
		return nil, ErrNone
	case len(lists) > 1, !after.MatchString(below), slipAbove.MatchString(above), slipBelow.MatchString(below), !inOrder(list, 1) && !inOrder(list, 2):
		return nil, ErrUnclear
	}
	return list, nil
}

// inOrder reports whether every move is written like the first, with any numbers
// counting so many moves at a time.
func inOrder(list []move, step int) bool {
	for i, m := range list {
		number := ""
		if list[0].number != "" && i%step == 0 {
			number = strconv.Itoa(i/step + 1)
		}
		if m.number != number || (m.side == "") != (list[0].side == "") {
			return false
		}
	}
	return true
}
