package model

import (
	"time"

	"tictactoe/internal/id"
)

// A PostKind says what a post is about. The values are stored.
type PostKind string

// The kinds of post.
const (
	PostBoard     PostKind = "board"     // A match as it stands. If it opens a pairing's game, Number is that game's.
	PostChallenge PostKind = "challenge" // A new match, with its ping.
	PostTurn      PostKind = "turn"      // A board that pings the player to move. Number is the moves made.
	PostStarter   PostKind = "starter"   // The message on which a match's thread hangs.
	PostThread    PostKind = "thread"    // Not a message: opens that thread.
	PostTable     PostKind = "table"     // Not a message: makes the thread of the event's table of that Number.
	PostArchive   PostKind = "archive"   // Not a message: archives a table's thread.
	PostUnarchive PostKind = "unarchive" // Not a message: brings back the pairing's thread.

	PostSignUp    PostKind = "sign-up"
	PostRoster    PostKind = "roster"   // Number is the entrant who came or went after the start.
	PostRound     PostKind = "round"    // Number is the round.
	PostPairing   PostKind = "pairing"  // A pairing as it stands, with its buttons.
	PostReady     PostKind = "ready"    // A league's pairing, pinging the opponent of whoever is ready.
	PostReminder  PostKind = "reminder" // A league's pairing that is still to be played.
	PostCall      PostKind = "call"     // A pairing needs the organizer, as may others for the same cause.
	PostResult    PostKind = "result"   // Number is the pairing's game that was entered.
	PostRuling    PostKind = "ruling"   // Number is which of the pairing's rulings.
	PostSheet     PostKind = "sheet"    // The table, after Number results came in from a sheet, the last of them Pairing.
	PostFinal     PostKind = "final"
	PostCancelled PostKind = "cancelled"

	PostCorrection PostKind = "correction" // The table, after a sheet made Number rulings. Pairing is the place of the last.

	PostStartsSoon PostKind = "starts-soon" // Number is which of the reminders.
	PostStarted    PostKind = "started"
	PostCalledOff  PostKind = "called-off"
	PostShortfall  PostKind = "shortfall" // Number is the Shortfall.
	PostRole       PostKind = "role"      // Not a message: passes the event's role on.
	PostListing    PostKind = "listing"   // Not a message: keeps the server's Events list true.
)

// A Post is a message that is owed to a channel. Its words are chosen when it is sent.
type Post struct {
	ID        id.Post
	Guild     id.Guild
	Channel   id.Channel
	Kind      PostKind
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
func BoardPost(m Match) Post {
	return Post{Guild: m.Guild, Channel: m.Channel, Kind: PostBoard, Match: m.ID}
}
