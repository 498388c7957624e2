package sheet

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// A Round is what a sheet would do to a tournament's paper pairings. It is
// usually one round's file, but may have rows of any round that is paired.
type Round struct {
	Sheet // With the rows that cannot be entered as its problems.

	Preview id.Interaction // For its button.
	Event   model.Event
	After   tournament.Event

	Corrections []Entry // For pairings that have another result.
	Results     []Entry // For open pairings.
	Already     int     // How many rows say what the event has.
}

// An Entry is a row as the result of a pairing.
type Entry struct {
	tournament.Result
	Line int
}

// MatchRound holds a sheet against a tournament, and tries each of its rows.
func MatchRound(s Sheet, e model.Event, guests *GuestList) Round {
	s = s.judgeBoards(e.Variant)
	s.Problems = slices.DeleteFunc(s.Problems, func(p Problem) bool { // A round may come back in parts.
		return errors.Is(p.Err, Error{Cause: NoResult})
	})

	finder := newPairingFinder(e, guests)
	entries := map[int]Entry{} // By line.
	decisions := map[int]tournament.Decision{}
	disputed := map[int]bool{}
	s = s.Sift(func(row Row) error {
		p, x, err := finder.find(row)
		if err != nil {
			return err
		}
		entry := Entry{Result: row.result(e.Variant, p, x), Line: row.Line}
		entries[row.Line] = entry
		if earlier, ok := decisions[p.Number]; ok && earlier != entry.Decision {
			disputed[p.Number] = true
		}
		decisions[p.Number] = entry.Decision
		return nil
	})

	// Corrections come first, so that the next round is paired by them.
	var corrections, results []Row
	for _, row := range s.Rows {
		if p, _ := e.Pairing(entries[row.Line].Pairing); p.Open() {
			results = append(results, row)
		} else {
			corrections = append(corrections, row)
		}
	}
	s.Rows = slices.Concat(corrections, results)

	round := Round{Event: e, After: e.Event}
	accepted := s.Sift(func(row Row) error {
		if disputed[entries[row.Line].Pairing] {
			return Error{Cause: TwoResults}
		}
		return round.try(entries[row.Line])
	})
	round.Sheet = accepted
	return round
}

// try adds an entry, if the rules take it.
func (r *Round) try(entry Entry) error {
	if r.After.Decision(entry.Pairing) == entry.Decision {
		r.Already++
		return nil
	}
	trial := entry.Result
	trial.Reason = "a trial"
	after, err := r.After.Settle(trial)
	if err != nil {
		return model.EventError{Name: r.Event.Name, Err: err}
	}
	if p, _ := r.After.Pairing(entry.Pairing); p.Open() {
		r.Results = append(r.Results, entry)
	} else {
		r.Corrections = append(r.Corrections, entry)
	}
	r.After = after
	return nil
}

// result reads a judged row as the result of its pairing, in which x is the row's X.
func (r Row) result(variant game.Variant, p tournament.Pairing, x game.PlayerID) tournament.Result {
	result := tournament.Result{Pairing: p.Number, X: x}
	outcome := r.Outcome
	if outcome == "" {
		verdict, _ := variant.Result(r.Board) // It has been judged.
		outcome, result.Board = outcomeOfWinner[verdict.Winner], &r.Board
	}
	switch {
	case outcome.Played():
		result.Decision = p.WinFor(outcome.winner(x, p.Opponent(x)))
	case outcome == BothAbsent:
		result.Decision = tournament.BothAbsent
	case (outcome == XAbsent) == (x == p.First):
		result.Decision = tournament.FirstAbsent
	default:
		result.Decision = tournament.SecondAbsent
	}
	return result
}

// Changes lists what posting would enter.
func (r Round) Changes() (all []tournament.Result) {
	for _, entry := range slices.Concat(r.Corrections, r.Results) {
		all = append(all, entry.Result)
	}
	return all
}

// Digest is equal for two matches of an upload only if they would do the same.
func (r Round) Digest() string {
	sum := sha256.New()
	fmt.Fprintln(sum, r.After.Round(), r.After.Stage)
	for _, c := range r.Changes() {
		fmt.Fprintln(sum, c.Pairing, r.Event.Decision(c.Pairing), c.Decision)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// FitsPairings reports whether most of the rows are paper pairings of a tournament.
func FitsPairings(rows []Row, e model.Event, guests *GuestList) bool {
	finder := newPairingFinder(e, guests)
	fitting := 0
	for _, row := range rows {
		if _, _, err := finder.find(row); err == nil {
			fitting++
		}
	}
	return 2*fitting > len(rows)
}

// PrintedName is how a round's file names a player, so that it is read back as
// them. A member whose name would not be, or is somebody else's too, is a mention.
func PrintedName(people model.People, player game.PlayerID) string {
	name := model.CleanText(people[player].Label())
	if model.KindOf(player) != model.KindMember {
		return cmp.Or(name, "?")
	}
	read, _ := ReadPlayer(name)
	key := NameKey(name)
	shared := false
	for other, person := range people {
		shared = shared || other != player && NameKey(person.Label()) == key
	}
	if read.Name == "" || shared {
		return fmt.Sprintf("<@%d>", player)
	}
	return name
}
