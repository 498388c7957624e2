package model

import (
	"time"

	"tictactoe/internal/id"
)

// A JobKind says what a post is about. The values are stored.
type JobKind string

// The kinds of post.
const (
	PostBoard     JobKind = "board"     // A match as it stands. If it opens a pairing's game, Number is that game's.
	PostChallenge JobKind = "challenge" // A new match, with its ping.
	PostTurn      JobKind = "turn"      // A board that pings the player to move. Number is the moves made.
	PostStarter   JobKind = "starter"   // The message on which a match's thread hangs.
	JobOpenThread JobKind = "thread"    // Not a message: opens that thread.
	JobMakeThread JobKind = "table"     // Not a message: makes the thread of the event's table of that Number.
	JobArchive    JobKind = "archive"   // Not a message: archives a table's thread.
	JobUnarchive  JobKind = "unarchive" // Not a message: brings back the pairing's thread.

	PostSignUp    JobKind = "sign-up"
	PostRoster    JobKind = "roster"   // Number is the entrant who came or went after the start.
	PostRound     JobKind = "round"    // Number is the round.
	PostPairing   JobKind = "pairing"  // A pairing as it stands, with its buttons.
	PostReady     JobKind = "ready"    // A league's pairing, pinging the opponent of whoever is ready.
	PostReminder  JobKind = "reminder" // A league's pairing that is still to be played.
	PostAlert     JobKind = "call"     // A pairing needs the organizer, as may others for the same cause.
	PostResult    JobKind = "result"   // Number is the pairing's game that was entered.
	PostRuling    JobKind = "ruling"   // Number is which of the pairing's rulings.
	PostSheet     JobKind = "sheet"    // The table, after Number results came in from a sheet, the last of them Pairing.
	PostFinal     JobKind = "final"
	PostCancelled JobKind = "cancelled"

	PostCorrection JobKind = "correction" // The table, after a sheet made Number rulings. Pairing is the place of the last.

	PostStartsSoon        JobKind = "starts-soon" // Number is which of the reminders.
	PostStarted           JobKind = "started"
	PostCalledOff         JobKind = "called-off"
	PostPermissionProblem JobKind = "shortfall" // Number is the PermissionProblem.
	JobPassRole           JobKind = "role"      // Not a message: passes the event's role on.
	JobUpdateListing      JobKind = "listing"   // Not a message: keeps the server's Events list true.
)

// A Job is a message that is owed to a channel. Its words are chosen when it is sent.
type Job struct {
	ID        id.Job
	Guild     id.Guild
	Channel   id.Channel
	Kind      JobKind
	Match     id.Match
	Event     id.Event
	Pairing   int
	Number    int
	Quiet     bool // It notifies nobody.
	Created   time.Time
	NotBefore time.Time // Until then it holds up no other.
	Attempts  int
}

// BoardPost shows a match in its channel.
func BoardPost(m Match) Job {
	return Job{Guild: m.Guild, Channel: m.Channel, Kind: PostBoard, Match: m.ID}
}
