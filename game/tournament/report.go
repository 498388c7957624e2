package tournament

import (
	"time"

	"tictactoe/game"
)

// Report notes that a player, the game's EnteredBy, reports a game played
// elsewhere. The opponent has [AnswerWindow] to answer, or in a league a
// day. The report's number is the pairing's new Reports.
//
// It fails with [game.ErrSamePlayer], [ErrWrongGame], [ErrNotStarted],
// [ErrOver], [ErrNotPaired], [ErrNotInPairing], [ErrHeld], [ErrPlayingHere],
// [ErrReportPending], [ErrNotElsewhere], [ErrOnlyHere] or [ErrSameSides].
func (e Event) Report(g Game, now time.Time) (Event, error) {
	if err := e.checkCanRecord(g); err != nil {
		return e, err
	}
	p, err := e.pairingBetween(g)
	switch {
	case err != nil:
		return e, err
	case g.Hosted():
		return e, ErrWrongGame
	case !p.Has(g.EnteredBy):
		return e, ErrNotInPairing
	}
	if err := p.checkCanAct(); err != nil {
		return e, err
	}
	if p.Phase != PlayingElsewhere {
		return e, ErrNotElsewhere
	}
	if err := e.checkElsewhere(p, g); err != nil {
		return e, err
	}
	p.Phase = Reported
	p.Deadline = now.Add(e.timeToAnswer(Reported))
	p.Report = g
	p.Reports++
	return e.withPairing(p), nil
}

// Confirm records a reported game once the opponent agrees. They may still do so
// late or after a dispute, which lifts the hold. It fails with [ErrNoPairing],
// [ErrNotInPairing], [ErrStaleReport] or [ErrOwnReport].
func (e Event) Confirm(number, report int, by game.PlayerID) (Event, error) {
	p, err := e.pairingWithReport(number, report, by)
	switch {
	case err != nil:
		return e, err
	case by == p.Report.EnteredBy:
		return e, ErrOwnReport
	}
	p.Report.Confirmed = true
	return e.addGame(p, p.Report), nil
}

// Dispute holds the pairing for the organizer. Disputing one's own report takes
// it back instead, so a mistake needs no organizer, unless one was already called.
// It fails with [ErrNoPairing], [ErrNotInPairing], [ErrStaleReport] or [ErrHeld].
func (e Event) Dispute(number, report int, by game.PlayerID) (Event, error) {
	p, err := e.pairingWithReport(number, report, by)
	switch {
	case err != nil:
		return e, err
	case by != p.Report.EnteredBy:
		return e.withPairing(p.withHold(Disputed)), nil
	case p.Phase == Held:
		return e, ErrHeld
	}
	return e.withPairing(p.withPhase(PlayingElsewhere)), nil
}

// pairingWithReport finds a pairing in which the report with this number waits for an answer.
func (e Event) pairingWithReport(number, report int, by game.PlayerID) (Pairing, error) {
	p, err := e.pairingFor(number, by)
	if err != nil {
		return p, err
	}
	if report != p.Reports || p.Report.EnteredBy == game.Nobody {
		return p, ErrStaleReport
	}
	return p, nil
}
