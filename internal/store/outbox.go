package store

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
	PostStarter   PostKind = "starter"   // The message on which a match's or pairing's thread hangs.
	PostThread    PostKind = "thread"    // Not a message: opens that thread.

	PostSignUp    PostKind = "sign-up"
	PostRoster    PostKind = "roster"  // Number is the entrant who came or went after the start.
	PostRound     PostKind = "round"   // Number is the round.
	PostPairing   PostKind = "pairing" // A pairing as it stands, with its buttons.
	PostCall      PostKind = "call"    // A pairing needs the organizer.
	PostResult    PostKind = "result"  // Number is the pairing's game that was entered.
	PostRuling    PostKind = "ruling"  // Number is the ruling.
	PostFinal     PostKind = "final"
	PostCancelled PostKind = "cancelled"
)

// A Post is a message that is owed to a channel. Its words are chosen when it is sent.
type Post struct {
	ID       id.Post
	Guild    id.Guild
	Channel  id.Channel
	Kind     PostKind
	Match    id.Match
	Event    id.Event
	Pairing  int
	Number   int
	Quiet    bool // It notifies nobody.
	Created  time.Time
	Attempts int
}

const postColumns = "guild_id, channel_id, kind, match_id, event_id, pairing, number, quiet, created_at"

func (p *Post) columns() columns {
	return columns{&p.Guild, &p.Channel, &p.Kind, &p.Match, &p.Event, &p.Pairing, &p.Number, &p.Quiet, millis{&p.Created}}
}

var addPost = insert("outbox", postColumns)

// AddPost queues a post behind the channel's others.
func (tx *Tx) AddPost(p Post) error {
	return tx.exec(addPost, p.columns()...)
}

// DuePosts lists the first post of each of a shard's channels, unless it has to wait.
func (tx *Tx) DuePosts(shard id.Shard, now time.Time, limit int) ([]Post, error) {
	return all(tx, func(p *Post) columns { return append(p.columns(), &p.ID, &p.Attempts) },
		"SELECT "+postColumns+", id, attempts FROM outbox WHERE "+inShard+` AND due_at <= $3
		AND NOT EXISTS (SELECT 1 FROM outbox AS ahead WHERE ahead.channel_id = outbox.channel_id AND ahead.id < outbox.id)
		ORDER BY id LIMIT $4`, shard.Count, shard.Number, millis{&now}, limit)
}

// TakePost reserves a post until the given time. Of the senders that listed it, one succeeds.
func (tx *Tx) TakePost(p Post, until time.Time) (bool, error) {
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
