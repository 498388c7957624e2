package store

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// OwesPost reports whether a channel is owed a post of this kind about this event.
func (tx *Tx) OwesPost(p model.Job) (bool, error) {
	return queryOne(tx, oneField[bool], "SELECT EXISTS (SELECT 1 FROM outbox WHERE channel_id = $1 AND kind = $2 AND event_id = $3)", p.Channel, p.Kind, p.Event)
}

// RemoveEventPosts drops an event's posts of one kind.
func (tx *Tx) RemoveEventPosts(event id.Event, kind model.JobKind) error {
	return tx.exec("DELETE FROM outbox WHERE event_id = $1 AND kind = $2", event, kind)
}

// RemoveAlerts drops the calls about pairings that are held for one cause.
func (tx *Tx) RemoveAlerts(event id.Event, cause tournament.Hold) error {
	return tx.exec("DELETE FROM outbox WHERE event_id = $1 AND kind = $2 AND pairing IN (SELECT number FROM pairings WHERE event_id = $1 AND hold = $3)",
		event, model.PostAlert, cause)
}
