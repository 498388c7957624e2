package model

import (
	"slices"
	"time"

	"tictactoe/internal/id"
)

// A Subject is a job and what it is about, as things stand now. The job's kind
// decides which parts are loaded.
type Subject struct {
	Job
	Locale     string
	WithoutBot bool
	Now        time.Time
	Game       Match  // The match whose ID is Job.Match.
	Record     Record // The event whose ID is Job.Event.

	// For editing a card's message.
	Card     Card
	Newest   id.Message // The card's newest message in the channel.
	Archived bool       // The channel is a pairing thread that we have archived.

	// For making a pairing thread.
	NeedsThread bool // Some pairing has none.

	// For updating a listing.
	Listing        Listing
	ListingProblem PermissionProblem
}

// CardState returns the state of the subject's card.
func (s Subject) CardState() CardState {
	if s.Card.Kind == CardBoard {
		return s.Game.CardState()
	}
	return s.Record.CardState(s.Card)
}

// WithoutMembersText leaves out the names and reasons that a server's AutoMod may block.
func (s Subject) WithoutMembersText() Subject {
	s.Game.People = nil
	s.Record.People = nil
	s.Record.Name = ""
	if s.Record.Schedule.Season != "" {
		s.Record.Schedule.Season = "…"
	}
	s.Record.Rulings = slices.Clone(s.Record.Rulings)
	for i := range s.Record.Rulings {
		s.Record.Rulings[i].Reason = "…"
	}
	return s
}
