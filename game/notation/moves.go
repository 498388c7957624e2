package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tictactoe/game"
)

var (
	// ErrNoMoves reports a text that holds no list of moves.
	ErrNoMoves = errors.New("found no moves; write them as in A1 B2 C1")
	// ErrUnclearMoves reports a text that names squares, but is not just one game's moves in order.
	ErrUnclearMoves = errors.New("the moves are not clearly one game, in order; write them alone, as in A1 B2 C1")
)

// A MoveError names the first move of a list that cannot be played.
type MoveError struct {
	Number int    // From 1, counting both sides' moves.
	Text   string // The square, as it was written.
	Err    error  // From [game.Position.Play] or [game.Variant.ParseSquare], or [game.ErrNotYourTurn].
}

func (e MoveError) Error() string {
	why := e.Err.Error()
	switch {
	case errors.Is(e.Err, game.ErrOver):
		why = "the game was already over"
	case errors.Is(e.Err, game.ErrNotYourTurn):
		why = "it was the other side's turn"
	}
	return fmt.Sprintf("move %d, %s: %s", e.Number, e.Text, why)
}

func (e MoveError) Unwrap() error { return e.Err }

// A Game is what a list of moves comes to.
type Game struct {
	Variant game.Variant
	Board   game.Board   // After the last move. In Ultimate, the large board.
	Result  game.Verdict // By the variant's rules.
	Moves   int          // How many were read.
	Starter game.Mark    // Who began.

	// Position is the game as package game plays it, in which X always begins.
	// If O began, it has the sides the other way round.
	Position game.Position
}

// ReadMoves plays a text that is a list of moves and nothing else, such as
// "A1 B2 C1" or "Moves: 1. O: A1 2. X: B2". X begins unless the moves name their
// sides. It fails with [ErrNoMoves], [ErrUnclearMoves] or a [MoveError].
func ReadMoves(text string, v game.Variant) (Game, error) {
	list, ok := parseMoves(text)
	if !ok {
		if len(squareName.FindAllString(text, 2)) < 2 {
			return Game{}, ErrNoMoves
		}
		return Game{}, ErrUnclearMoves
	}
	g := Game{Variant: v, Starter: game.X, Position: v.Start()}
	if list[0].side == game.O {
		g.Starter = game.O
	}
	for _, m := range list {
		g.Moves++
		if err := g.play(m); err != nil {
			return Game{}, MoveError{Number: g.Moves, Text: m.square, Err: err}
		}
	}
	for square, mark := range g.Position.Board() {
		g.Board[square] = g.side(mark)
	}
	g.Result = g.Position.Result()
	g.Result.Winner = g.side(g.Result.Winner)
	return g, nil
}

// side turns a mark of the Position into the side that really played it.
func (g *Game) side(mark game.Mark) game.Mark {
	if g.Starter == game.O {
		return mark.Opponent()
	}
	return mark
}

func (g *Game) play(m move) error {
	square, err := g.Variant.ParseSquare(strings.ToUpper(m.square))
	if err != nil {
		return err
	}
	next, err := g.Position.Play(square)
	if taken, ok := errors.AsType[game.TakenError](err); ok {
		taken.By = g.side(taken.By)
		return taken
	}
	if err != nil {
		return err
	}
	if m.side != game.Empty && m.side != g.side(g.Position.Turn()) {
		return game.ErrNotYourTurn
	}
	g.Position = next
	return nil
}

// A move is one item of a list. Its number and its side may be left out.
type move struct {
	number string
	side   game.Mark
	square string
}

const (
	moveNumber = `(?:(\d+)(?:[.):]\s*|\s+))?`
	moveSide   = `(?:(<a?:\w+:\d+>|:\w+:|[^\w\s]|[XOxo]\b)\s*:?\s*)?`
	moveSquare = `([A-Za-z]\d\d?)[?!]*`
	moveEnd    = `(?:\s*(?:[,;·→]|->)\s*|\s+|\.?$)`
)

var (
	squareName = regexp.MustCompile(`\b[A-Za-z]\d\b`)
	firstMove  = regexp.MustCompile(`^` + moveNumber + moveSide + moveSquare + moveEnd)

	// A heading is one of these words, since others might say who began.
	movesHeading = regexp.MustCompile(`(?i)^(moves|move list|game|züge|jugadas|coups|langkah|mosse|棋譜|수순|zetten|ruchy|jogadas|ходы|hamleler|ходи|các nước đi|着法)\s*[:：]?\s*`)
	movesMarkup  = regexp.MustCompile("(?m)^```[a-z]+$|^(>|>>>|-#) |`|\\*\\*")
)

// parseMoves reports whether the whole text is one list, with every move written alike.
func parseMoves(text string) ([]move, bool) {
	text = strings.TrimSpace(movesMarkup.ReplaceAllString(tidy(text), ""))
	text = movesHeading.ReplaceAllString(text, "")
	var list []move
	for text != "" {
		match := firstMove.FindStringSubmatch(text)
		if match == nil {
			return nil, false
		}
		m := move{number: match[1], side: symbolOf(match[2]).mark(), square: match[3]}
		if match[2] != "" && m.side == game.Empty {
			return nil, false
		}
		list = append(list, m)
		text = text[len(match[0]):]
	}
	return list, len(list) > 0 && (writtenAlike(list, 1) || writtenAlike(list, 2))
}

// writtenAlike reports whether all moves or none name their side, and any
// numbers count so many moves at a time.
func writtenAlike(list []move, step int) bool {
	for i, m := range list {
		number := ""
		if list[0].number != "" && i%step == 0 {
			number = strconv.Itoa(i/step + 1)
		}
		if m.number != number || (m.side == game.Empty) != (list[0].side == game.Empty) {
			return false
		}
	}
	return true
}
