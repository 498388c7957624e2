package store

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const showsBoard = "kind IN ('" + string(model.PostBoard) + "', '" + string(model.PostChallenge) + "')"

// ParkPost sets a post aside, where it holds up no other.
func (tx *Tx) ParkPost(post id.Job) error {
	return tx.exec("UPDATE outbox SET not_before = $1, due_at = 0, sending = FALSE WHERE id = $2", model.ParkedUntil, post)
}

// ParkedBoard finds the oldest board that is parked in a channel.
func (tx *Tx) ParkedBoard(channel id.Channel) (model.Job, error) {
	return first(tx.posts("channel_id = $1 AND not_before = $2 AND "+showsBoard+" ORDER BY id LIMIT 1", channel, model.ParkedUntil))
}

// Unpark makes a channel's parked boards due, and the post that was taken from among them.
func (tx *Tx) Unpark(channel id.Channel, taken id.Job) error {
	return tx.exec("UPDATE outbox SET not_before = 0, due_at = 0, sending = FALSE WHERE channel_id = $1 AND (not_before = $2 OR id = $3) AND "+showsBoard,
		channel, model.ParkedUntil, taken)
}

// UnparkAll makes all of a server's parked posts due.
func (tx *Tx) UnparkAll(guild id.Guild) error {
	return tx.exec("UPDATE outbox SET not_before = 0, attempts = 0 WHERE guild_id = $1 AND not_before = $2", guild, model.ParkedUntil)
}

// RemoveBoardPosts drops the posts that would show a match.
func (tx *Tx) RemoveBoardPosts(match id.Match) error {
	return tx.exec("DELETE FROM outbox WHERE match_id = $1 AND "+showsBoard, match)
}
