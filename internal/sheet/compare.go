package sheet

import (
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// A Comparison says what a sheet would add to an event.
type Comparison struct {
	New     []Row
	Already int // Rows that an earlier sheet entered.
	Doubts  []Doubt
}

// A Doubt is a new row that may be meant to correct a result which the sheet no longer has.
type Doubt struct{ Line, Result int }

// A sameGame is equal for equal rows.
type sameGame struct {
	x, o  game.PlayerID
	board string
}

func gameOf(r Row, guests *GuestList) sameGame {
	return sameGame{guests.Find(r.X), guests.Find(r.O), r.Board.String()}
}

// anyErased stands for each erased player, whose name on the sheet is no longer known.
const anyErased game.PlayerID = -1

// earlier is the results that sheets have entered and no row has matched yet.
type earlier struct {
	event     tournament.Event
	unmatched map[sameGame][]int    // The numbers of equal results, the void ones last.
	since     map[game.PlayerID]int // Each player's first result.
}

// Compare counts equal rows against the results that sheets have entered, so
// that two in one sheet are two games and the same sheet again is none. Lines
// holds the line of each such result, by its number. A result that was ruled
// on, even void, is still in: sending a sheet again undoes no ruling.
func Compare(rows []Row, e tournament.Event, lines map[int]int, guests *GuestList) (c Comparison) {
	in := gather(e, lines)
	var rest []Row
	for _, r := range rows {
		if !in.take(gameOf(r, guests)) {
			rest = append(rest, r)
		}
	}
	for _, r := range rest {
		if !in.takeErased(gameOf(r, guests)) {
			c.New = append(c.New, r)
		}
	}
	c.Already = len(rows) - len(c.New)
	c.Doubts = in.doubts(c, lines, guests)
	return c
}

func gather(e tournament.Event, lines map[int]int) earlier {
	in := earlier{e, map[sameGame][]int{}, map[game.PlayerID]int{}}
	for _, p := range slices.Backward(e.Pairings) {
		in.since[p.First], in.since[p.Second] = p.Number, p.Number
	}
	for _, void := range []bool{false, true} {
		for _, p := range e.Pairings {
			if lines[p.Number] != 0 && in.void(p.Number) == void {
				g := sameGame{known(p.First), known(p.Second), p.Games[0].Board}
				in.unmatched[g] = append(in.unmatched[g], p.Number)
			}
		}
	}
	return in
}

func known(p game.PlayerID) game.PlayerID {
	if model.KindOf(p) == model.KindErased {
		return anyErased
	}
	return p
}

func (in earlier) void(result int) bool { return in.event.Outcome(result).Basis == tournament.Voided }

func (in earlier) take(g sameGame) bool {
	found := len(in.unmatched[g]) > 0
	if found {
		in.unmatched[g] = in.unmatched[g][1:]
	}
	return found
}

// takeErased matches a row to a result from which a player was erased, or it
// would count twice and bring the name back. Whoever was in the event by then,
// and still is, cannot be that player.
func (in earlier) takeErased(row sameGame) bool {
	for _, g := range []sameGame{{anyErased, row.o, row.board}, {row.x, anyErased, row.board}, {anyErased, anyErased, row.board}} {
		couldBe := func(player, was game.PlayerID) bool {
			return was != anyErased || in.since[player] == 0 || in.since[player] > in.unmatched[g][0]
		}
		if len(in.unmatched[g]) > 0 && couldBe(row.x, g.x) && couldBe(row.o, g.o) {
			return in.take(g)
		}
	}
	return false
}

// doubts pairs new rows with missing results that they resemble: on the same
// line with the same players or board or, in a sheet that was sent before, with
// the same players anywhere.
func (in earlier) doubts(c Comparison, lines map[int]int, guests *GuestList) (doubts []Doubt) {
	type likeness struct {
		line int
		sameGame
	}
	likenesses := func(line int, g sameGame) []likeness {
		pair := sameGame{x: min(g.x, g.o), o: max(g.x, g.o)}
		all := []likeness{{line, pair}, {line, sameGame{x: g.x, board: g.board}}, {line, sameGame{o: g.o, board: g.board}}}
		if c.Already > 0 {
			all = append(all, likeness{0, pair})
		}
		return all
	}
	missing, named := map[likeness]int{}, map[int]bool{}
	for g, results := range in.unmatched {
		for _, result := range slices.DeleteFunc(results, in.void) {
			for _, l := range likenesses(lines[result], g) {
				missing[l] = max(missing[l], result)
			}
		}
	}
	for _, r := range c.New {
		for _, l := range likenesses(r.Line, gameOf(r, guests)) {
			if result := missing[l]; result != 0 && !named[result] {
				doubts, named[result] = append(doubts, Doubt{r.Line, result}), true
				break
			}
		}
	}
	return doubts
}
