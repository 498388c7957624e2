package tournament

import (
	"time"

	"tictactoe/game"
)

// Report offers a game played elsewhere, on the word of the player named in
// its EnteredBy, and gives the opponent [AnswerWindow] to answer, or in a
// league a day. The report's number is the pairing's new Reports.
//
// It fails with [game.ErrSamePlayer], [ErrWrongGame], [ErrNotStarted],
// [ErrOver], [ErrNotPaired], [ErrNotInPairing], [ErrHeld], [ErrPlayingHere],
// [ErrReportPending], [ErrNotElsewhere], [ErrOnlyHere] or [ErrSameSides].
func (e Event) Report(g Game, now time.Time) (Event, error) {
	if err := e.accepts(g); err != nil {
		return e, err
	}
	p, err := e.pairingOf(g)
	switch {
	case err != nil:
		return e, err
	case g.Hosted():
		return e, ErrWrongGame
	case !p.Has(g.EnteredBy):
		return e, ErrNotInPairing
	case p.busy() != nil:
		return e, p.busy()
	case p.Phase != PlayingElsewhere:
		return e, ErrNotElsewhere
	}
	if err := e.checkElsewhere(p, g); err != nil {
		return e, err
	}
	p.Phase, p.Deadline, p.Report = Reported, now.Add(e.window(Reported)), g
	p.Reports++
	return e.with(p), nil
}

// Confirm records a reported game at the opponent's word, also when that comes
// late or after a dispute, and so lifts the hold. It fails with [ErrNoPairing],
// [ErrNotInPairing], [ErrStaleReport] or [ErrOwnReport].
func (e Event) Confirm(number, report int, by game.PlayerID) (Event, error) {
	p, err := e.pending(number, report, by)
	switch {
	case err != nil:
		return e, err
	case by == p.Report.EnteredBy:
		return e, ErrOwnReport
	}
	p.Report.Confirmed = true
	return e.add(p, p.Report), nil
}

// Dispute holds the pairing for the organizer. Disputing one's own report takes
// it back instead, so a slip needs no organizer, unless one was already called.
// It fails with [ErrNoPairing], [ErrNotInPairing], [ErrStaleReport] or [ErrHeld].
func (e Event) Dispute(number, report int, by game.PlayerID) (Event, error) {
	p, err := e.pending(number, report, by)
	switch {
	case err != nil:
		return e, err
	case by != p.Report.EnteredBy:
		return e.with(p.hold(Disputed)), nil
	case p.Phase == Held:
		return e, ErrHeld
	}
	return e.with(p.enter(PlayingElsewhere)), nil
}

// pending finds a pairing in which that very report awaits an answer.
func (e Event) pending(number, report int, by game.PlayerID) (Pairing, error) {
	p, err := e.pairingFor(number, by)
	if err == nil && (report != p.Reports || p.Report.EnteredBy == game.Nobody) {
		return p, ErrStaleReport
	}
	return p, err
}
