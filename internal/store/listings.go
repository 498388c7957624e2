package store

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func listingFields(l *model.Listing) fields { return fields{&l.ID, millis{&l.Ends}, &l.Begun} }

// Listing returns an event's listing, or the zero value.
func (tx *Tx) Listing(event id.Event) (model.Listing, error) {
	return queryOrZero(tx, listingFields, "SELECT listing_id, ends_at, begun FROM listings WHERE event_id = $1", event)
}

// SaveListing stores an event's listing.
func (tx *Tx) SaveListing(event id.Event, l model.Listing) error {
	return tx.exec(upsert("listings", "listing_id, ends_at, begun", "event_id"), append(listingFields(&l), event)...)
}
