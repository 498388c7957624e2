package store

import (
	"fmt"
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const postColumns = "guild_id, channel_id, kind, match_id, event_id, pairing, number, quiet, created_at, not_before"

func postFields(p *model.Job) fields {
	return fields{&p.Guild, &p.Channel, &p.Kind, &p.Match, &p.Event, &p.Pairing, &p.Number, &p.Quiet, millis{&p.Created}, millis{&p.NotBefore}}
}

var addPost = insert("outbox", postColumns)

// AddPost queues a post behind the channel's others.
func (tx *Tx) AddPost(p model.Job) error {
	return tx.exec(addPost, postFields(&p)...)
}

func (tx *Tx) posts(where string, args ...any) ([]model.Job, error) {
	return queryAll(tx, func(p *model.Job) fields { return append(postFields(p), &p.ID, &p.Attempts) }, "SELECT "+postColumns+", id, attempts FROM outbox WHERE "+where, args...)
}

// aboutThreads picks the posts that are no messages, and so stand outside their channel's order.
const aboutThreads = "kind IN ('" + string(model.JobMakeThread) + "', '" + string(model.JobArchive) + "')"

// hasTurn picks the posts that wait for no other at the given time. Messages go in order. A round's
// post waits for the tables that it links, unless they are held up, and a thread is archived
// after its last post and edit.
func hasTurn(now string) string {
	others := "SELECT 1 FROM outbox AS other WHERE other.channel_id = outbox.channel_id AND other.not_before <= " + now
	return fmt.Sprintf(`not_before <= %[1]s AND CASE kind
		WHEN '%[4]s' THEN TRUE
		WHEN '%[5]s' THEN NOT EXISTS (%[2]s AND NOT %[3]s) AND NOT EXISTS (SELECT 1 FROM cards WHERE wanted <> drawn AND cards.channel_id = outbox.channel_id)
		ELSE NOT EXISTS (%[2]s AND other.id < outbox.id AND NOT %[3]s)
			AND (kind <> '%[6]s' OR NOT EXISTS (%[2]s AND kind = '%[4]s' AND (due_at <= %[1]s OR sending))) END`,
		now, others, aboutThreads, model.JobMakeThread, model.JobArchive, model.PostRound)
}

var duePosts = inShard + " AND due_at <= $3 AND " + hasTurn("$3") + " ORDER BY id LIMIT $4"

// DuePosts lists the posts of a shard whose turn it is, unless they have to wait.
func (tx *Tx) DuePosts(shard id.Shard, now time.Time, limit int) ([]model.Job, error) {
	return tx.posts(duePosts, shard.Count, shard.Number, millis{&now}, limit)
}

// TakePost reserves a post until the given time. Of the senders that listed it, one succeeds.
func (tx *Tx) TakePost(p model.Job, until time.Time) (bool, error) {
	n, err := tx.execCount("UPDATE outbox SET due_at = $1, not_before = 0, sending = TRUE, attempts = attempts + 1 WHERE id = $2 AND attempts = $3", millis{&until}, p.ID, p.Attempts)
	return n == 1, err
}

// RetryPost sets the time of a post's next attempt.
func (tx *Tx) RetryPost(post id.Job, at time.Time) error {
	return tx.exec("UPDATE outbox SET due_at = $1, sending = FALSE WHERE id = $2", millis{&at}, post)
}

// PutOffPost is RetryPost, but lets the channel's other posts go first.
func (tx *Tx) PutOffPost(post id.Job, until time.Time) error {
	return tx.exec("UPDATE outbox SET not_before = $1, due_at = $1, sending = FALSE WHERE id = $2", millis{&until}, post)
}

// ReclaimPosts ends the reservations of a shard's posts.
func (tx *Tx) ReclaimPosts(shard id.Shard) error {
	return tx.exec("UPDATE outbox SET due_at = 0, sending = FALSE WHERE "+inShard+" AND sending", shard.Count, shard.Number)
}

// PutBackPost undoes TakePost, as no attempt was made, and sets the time of the next.
func (tx *Tx) PutBackPost(p model.Job, until time.Time) error {
	return tx.exec("UPDATE outbox SET due_at = $1, sending = FALSE, attempts = $2 WHERE id = $3", millis{&until}, p.Attempts, p.ID)
}

// RemovePost reports whether the post was still there.
func (tx *Tx) RemovePost(post id.Job) (bool, error) {
	n, err := tx.execCount("DELETE FROM outbox WHERE id = $1", post)
	return n == 1, err
}

// RemovePosts drops all that is owed to a channel.
func (tx *Tx) RemovePosts(channel id.Channel) error {
	return tx.exec("DELETE FROM outbox WHERE channel_id = $1", channel)
}

// OwedPost finds the oldest post that is to show a match.
func (tx *Tx) OwedPost(match id.Match) (model.Job, error) {
	return first(tx.posts("match_id = $1 AND kind <> $2 ORDER BY id LIMIT 1", match, model.PostTurn))
}

// CountPosts counts the posts whose time has come, in all servers.
func (tx *Tx) CountPosts(now time.Time) (int, error) {
	return queryOne(tx, oneField[int], "SELECT count(*) FROM outbox WHERE not_before <= $1", millis{&now})
}

// Owed counts the posts and redraws that are being sent, or wait only for their
// turn. Tests wait on it, to know that the screen has settled.
func (tx *Tx) Owed(now time.Time) (int, error) {
	return queryOne(tx, oneField[int], `SELECT (SELECT count(*) FROM cards WHERE wanted <> drawn AND due_at <= $1 AND retry_at <= $1)
		+ (SELECT count(*) FROM outbox WHERE (due_at <= $1 OR sending) AND `+hasTurn("$1")+")", millis{&now})
}
