package model

import (
	"cmp"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
)

// Subject is a post and all that is needed to word it, as things stand now.
type Subject struct {
	Job
	Locale                string
	WithoutBot            bool
	NoFiles               bool // Discord has refused the message with its files.
	Now                   time.Time
	Game                  Match
	Record                Record // Its matches only for a final post.
	PairingsWithoutThread bool   // A pairing waits for a table. Set only for a post that makes one.
}

// ThreadParent returns the channel in which a thread is to be opened.
func (n Subject) ThreadParent() id.Channel { return cmp.Or(n.Game.Parent, n.Record.Channel) }

// WithoutMembersText leaves out the names and reasons that a server's AutoMod may block.
func (n Subject) WithoutMembersText() Subject {
	n.Record.Name, n.Record.People, n.Record.Rulings = "", nil, slices.Clone(n.Record.Rulings)
	n.Game.People = nil
	if n.Record.Schedule.Season != "" {
		n.Record.Schedule.Season = "…"
	}
	for i := range n.Record.Rulings {
		n.Record.Rulings[i].Reason = "…"
	}
	return n
}

// PutOff reports a post that has let others go first.
func (p Job) PutOff() bool { return !p.NotBefore.IsZero() }

// Pointless reports a post that is no longer wanted.
func (n Subject) Pointless() bool {
	moved := n.Record.Threads[n.Pairing] != n.Channel
	switch p, _ := n.Record.Pairing(n.Pairing); n.Kind {
	case PostStarter:
		return n.Game.Over()
	case JobMakeThread:
		return !n.PairingsWithoutThread
	case JobArchive:
		return !n.Record.Over()
	case JobUnarchive:
		return !p.Open() || moved
	case PostPairing: // Only the post at its own table may start the players' time.
		return p.Phase == tournament.Posting && moved
	case PostStartsSoon:
		return n.Record.Stage != tournament.SignUp || !n.Now.Before(n.Record.Schedule.Starts) || len(n.Record.Reminded(n.Number)) == 0 || n.WithoutBot
	case PostFinal:
		return n.Record.Stage != tournament.Finished
	case PostRound:
		return n.PutOff() && (n.Record.Over() || n.Number != n.Record.Round())
	case PostSignUp:
		return n.PutOff() && n.Record.Stage != tournament.SignUp
	case JobPassRole:
		return n.Record.Schedule.Role == ""
	case PostTurn:
		return n.Game.Over() || len(n.Game.Moves) != n.Number || n.WithoutBot
	case PostReady:
		return p.Invited() == game.Nobody || moved
	case PostReminder:
		return p.Phase != tournament.Waiting || moved
	case PostAlert:
		return p.Phase != tournament.Held
	}
	return false
}

// Opens reports a post without which a match or pairing cannot begin.
func (n Subject) Opens() bool {
	switch p, _ := n.Record.Pairing(n.Pairing); n.Kind {
	case PostStarter, JobOpenThread, JobMakeThread:
		return true
	case PostChallenge:
		return n.Game.Untouched()
	case PostPairing:
		return p.Phase == tournament.Posting
	case PostReady, PostReminder: // Nobody forfeits for a call that we could not make.
		return p.Phase == tournament.Waiting
	}
	return n.Kind == PostBoard && n.Event != 0 && !n.Game.Over()
}
