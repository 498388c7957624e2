package tournament

import (
	"slices"
	"time"

	"tictactoe/game"
)

// A Pairing is a meeting of two players: two games with the sides swapped, and
// deciders if those leave a knockout level. Without rounds it is one game,
// as it is [Event.OnPaper].
type Pairing struct {
	Number        int           // From 1, across the whole event.
	Round         int           // From 1; 0 in a format without rounds.
	First, Second game.PlayerID // First has X in the first game. Second is Nobody in a bye.
	Games         []Game

	FirstForfeited, SecondForfeited bool
	OldTieBreak                     OldTieBreak

	Phase                     Phase
	Hold                      Hold      // Why the phase is Held, and otherwise empty.
	FirstChoice, SecondChoice Choice    // Empty until that player shows up.
	Deadline                  time.Time // Zero unless the phase is Waiting or Reported.
	ReadyUntil                time.Time // When a league's latest Ready runs out, or zero.
	Report                    Game      // The game that waits for the opponent's answer, or the zero Game.
	Reports                   int       // How many reports were made, which is also the number of the latest.
}

// A Phase is what a pairing is waiting for.
type Phase string

// The phases.
const (
	Posting          Phase = "posting"   // For the players to be told.
	Waiting          Phase = "waiting"   // For both to show up and agree where to play.
	PlayingHere      Phase = "here"      // For the end of the hosted game that [Event.NextGame] describes.
	PlayingElsewhere Phase = "elsewhere" // For a report, as long as it takes.
	Reported         Phase = "reported"  // For the opponent's answer to a report.
	OnPaper          Phase = "paper"     // An organizer to enter the result, with no deadline.
	Held             Phase = "held"      // For the organizer.
	Closed           Phase = "closed"    // Nothing: it is over.
	Replaced         Phase = "replaced"  // Nothing, and it does not count: a ruling changed who belongs in it.
	Dropped          Phase = "dropped"   // Nothing, and it does not count: the event was finished before its round was.
)

// A Hold is the reason why a pairing needs the organizer.
type Hold string

// The reasons.
const (
	Disputed Hold = "dispute"   // The opponent denies the report.
	Silence  Hold = "silence"   // The opponent did not answer the report.
	NoThread Hold = "no-thread" // The players have no place to play.
	Unmet    Hold = "unmet"     // Both of a league's players tried, but they did not meet in time. They still may.
)

// A Choice is where a player wants to play.
type Choice string

// The choices.
const (
	Ready     Choice = "ready"
	Elsewhere Choice = "elsewhere"
	Tried     Choice = "tried" // Nobody chooses this: a league's Ready becomes it when it runs out.
)

// Open reports whether the pairing has yet to be finished.
func (p Pairing) Open() bool { return p.Phase != Closed && p.Phase != Replaced && p.Phase != Dropped }

// Has reports whether the player is one of the pairing's.
func (p Pairing) Has(player game.PlayerID) bool {
	return player != game.Nobody && (player == p.First || player == p.Second)
}

// Opponent returns whom one of the pairing's players meets.
func (p Pairing) Opponent(player game.PlayerID) game.PlayerID {
	if player == p.First {
		return p.Second
	}
	return p.First
}

// withPhase moves to a phase, and drops what belonged to the last one.
func (p Pairing) withPhase(phase Phase) Pairing {
	p.Phase = phase
	p.Hold = ""
	p.Deadline = time.Time{}
	p.Report = Game{}
	return p.expireReady()
}

// withHold hands the pairing to the organizer. An unanswered report stays, for them to see.
func (p Pairing) withHold(why Hold) Pairing {
	p.Phase = Held
	p.Hold = why
	p.Deadline = time.Time{}
	return p
}

// Pairing finds a pairing by its number.
func (e Event) Pairing(number int) (Pairing, bool) {
	if i := e.pairingIndex(number); i >= 0 && i < len(e.Pairings) {
		return e.Pairings[i], true
	}
	return Pairing{}, false
}

// pairingIndex returns where in Pairings a number belongs.
func (e Event) pairingIndex(number int) int {
	if e.IsExcerpt() {
		return slices.IndexFunc(e.Pairings, func(p Pairing) bool { return p.Number == number })
	}
	return number - 1
}

// OpenPairing finds the pairing that a player has yet to finish.
func (e Event) OpenPairing(player game.PlayerID) (Pairing, bool) {
	for _, p := range e.Pairings {
		if p.Open() && p.Has(player) {
			return p, true
		}
	}
	return Pairing{}, false
}

// withPairing returns the event with a changed pairing.
func (e Event) withPairing(p Pairing) Event {
	e = e.clone()
	e.Pairings[e.pairingIndex(p.Number)] = p
	return e
}
