package store

import (
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const postColumns = "guild_id, channel_id, kind, match_id, event_id, pairing, number, quiet, created_at"

func ofPost(p *model.Post) columns {
	return columns{&p.Guild, &p.Channel, &p.Kind, &p.Match, &p.Event, &p.Pairing, &p.Number, &p.Quiet, millis{&p.Created}}
}

var addPost = insert("outbox", postColumns)

// AddPost queues a post behind the channel's others.
func (tx *Tx) AddPost(p model.Post) error {
	return tx.exec(addPost, ofPost(&p)...)
}

// DuePosts lists the first post of each of a shard's channels, unless it has to wait.
func (tx *Tx) DuePosts(shard id.Shard, now time.Time, limit int) ([]model.Post, error) {
	return all(tx, func(p *model.Post) columns { return append(ofPost(p), &p.ID, &p.Attempts) },
		"SELECT "+postColumns+", id, attempts FROM outbox WHERE "+inShard+` AND due_at <= $3
		AND NOT EXISTS (SELECT 1 FROM outbox AS ahead WHERE ahead.channel_id = outbox.channel_id AND ahead.id < outbox.id)
		ORDER BY id LIMIT $4`, shard.Count, shard.Number, millis{&now}, limit)
}

// TakePost reserves a post until the given time. Of the senders that listed it, one succeeds.
func (tx *Tx) TakePost(p model.Post, until time.Time) (bool, error) {
	n, err := tx.affected("UPDATE outbox SET due_at = $1, attempts = attempts + 1 WHERE id = $2 AND attempts = $3", millis{&until}, p.ID, p.Attempts)
	return n == 1, err
}

// DelayPosts sets the time of the next attempt to post in a channel.
func (tx *Tx) DelayPosts(channel id.Channel, until time.Time) error {
	return tx.exec("UPDATE outbox SET due_at = $1 WHERE id = (SELECT min(id) FROM outbox WHERE channel_id = $2)", millis{&until}, channel)
}

// RemovePost reports whether the post was still there.
func (tx *Tx) RemovePost(post id.Post) (bool, error) {
	n, err := tx.affected("DELETE FROM outbox WHERE id = $1", post)
	return n == 1, err
}

// RemovePosts drops all that is owed to a channel.
func (tx *Tx) RemovePosts(channel id.Channel) error {
	return tx.exec("DELETE FROM outbox WHERE channel_id = $1", channel)
}

// OwesPost reports whether a post about the match is waiting.
func (tx *Tx) OwesPost(match id.Match) (bool, error) {
	return first(all(tx, value[bool], "SELECT EXISTS (SELECT 1 FROM outbox WHERE match_id = $1)", match))
}

// CountPosts counts the posts that are waiting, in all servers.
func (tx *Tx) CountPosts() (int, error) {
	return first(all(tx, value[int], "SELECT count(*) FROM outbox"))
}
