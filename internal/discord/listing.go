package discord

import (
	"time"

	"tictactoe/internal/id"
)

// A ListingStatus is how far a listing has come.
type ListingStatus int

// The statuses that we set. A listing can only pass through them in order.
const (
	Active    ListingStatus = 2
	Completed ListingStatus = 3
)

// A Listing is an entry in a server's Events list, or a change to one.
type Listing struct {
	ID          id.Listing    `json:"id,omitempty"`
	Name        string        `json:"name,omitempty"`
	Description string        `json:"description,omitempty"`
	Starts      time.Time     `json:"scheduled_start_time,omitzero"`
	Ends        time.Time     `json:"scheduled_end_time,omitzero"`
	Status      ListingStatus `json:"status,omitempty"`
	Type        int           `json:"entity_type,omitempty"`
	Privacy     int           `json:"privacy_level,omitempty"`
	Place       struct {
		Location string `json:"location"`
	} `json:"entity_metadata,omitzero"`
}

// NewListing makes a listing of the external type, the only one that needs no
// voice channel. Discord starts and ends it by the clock.
func NewListing(name, description, location string, starts time.Time) Listing {
	const external, membersOnly = 3, 2
	l := Listing{Name: name, Description: description, Starts: starts.UTC(), Type: external, Privacy: membersOnly}
	l.Place.Location = location
	return l
}
