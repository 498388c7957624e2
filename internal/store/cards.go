package store

import (
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	cardColumns = "message_id, guild_id, channel_id, kind, match_id, event_id, number, wanted, drawn"
	isCard      = "kind = $1 AND match_id = $2 AND event_id = $3 AND number = $4"
)

func copyFields(c *model.CardMessage) fields {
	return fields{&c.Message, &c.Guild, &c.Channel, &c.Kind, &c.Match, &c.Event, &c.Number, &c.Wanted, &c.Drawn}
}

func cardAnd(c model.Card, more ...any) fields {
	return append(fields{c.Kind, c.Match, c.Event, c.Number}, more...)
}

func (tx *Tx) copies(where string, args ...any) ([]model.CardMessage, error) {
	return queryAll(tx, func(c *model.CardMessage) fields { return append(copyFields(c), &c.Attempts) }, "SELECT "+cardColumns+", attempts FROM cards WHERE "+where, args...)
}

// Copy finds the card that a message stands for.
func (tx *Tx) Copy(message id.Message) (model.CardMessage, error) {
	return first(tx.copies("message_id = $1", message))
}

// NewestCopy finds the message that has taken a card over in a channel.
func (tx *Tx) NewestCopy(c model.Card, channel id.Channel) (id.Message, error) {
	return queryOne(tx, oneField[id.Message], "SELECT max(message_id) FROM cards WHERE "+isCard+" AND channel_id = $5", cardAnd(c, channel)...)
}

// HasCopy reports whether any message stands for a card.
func (tx *Tx) HasCopy(c model.Card) (bool, error) {
	return queryOne(tx, oneField[bool], "SELECT EXISTS (SELECT 1 FROM cards WHERE "+isCard+")", cardAnd(c)...)
}

// awaitsRedraw picks the messages that are out of date and free to be drawn at the time $3.
const awaitsRedraw = "wanted <> drawn AND due_at <= $3 AND retry_at <= $3 AND taken_until <= $3"

// DueCopies lists a shard's messages that are out of date and may be redrawn
// now. A channel's new posts go first, as one of them may take a card over,
// unless they are waiting to be tried again.
func (tx *Tx) DueCopies(shard id.Shard, now time.Time, limit int) ([]model.CardMessage, error) {
	return tx.copies(inShard+" AND "+awaitsRedraw+`
		AND NOT EXISTS (SELECT 1 FROM outbox WHERE channel_id = cards.channel_id AND not_before <= $3 AND NOT `+aboutThreads+` GROUP BY channel_id
			HAVING count(*) FILTER (WHERE due_at > $3 AND NOT sending) = 0)
		ORDER BY due_at LIMIT $4`, shard.Count, shard.Number, millis{&now}, limit)
}

// TakeCopy reserves a message's redraw until the given time. Of the processes that listed it, one succeeds.
func (tx *Tx) TakeCopy(message id.Message, now, until time.Time) (bool, error) {
	n, err := tx.execCount("UPDATE cards SET taken_until = $1 WHERE message_id = $2 AND "+awaitsRedraw, millis{&until}, message, millis{&now})
	return n == 1, err
}

// ReleaseCopy ends a message's reservation.
func (tx *Tx) ReleaseCopy(message id.Message) error {
	return tx.exec("UPDATE cards SET taken_until = 0 WHERE message_id = $1", message)
}

var addCopy = insert("cards", cardColumns) + " ON CONFLICT DO NOTHING"

// AddCopy stores a message that is not known yet, and supersedes all but the
// newest of the card's messages in its channel. It reports whether there were any.
func (tx *Tx) AddCopy(c model.CardMessage) (superseded bool, _ error) {
	if added, err := tx.execCount(addCopy, copyFields(&c)...); err != nil || added == 0 {
		return false, err
	}
	const siblings = isCard + " AND channel_id = $5"
	older, err := tx.execCount("UPDATE cards SET wanted = $6, due_at = 0 WHERE "+siblings+" AND message_id < (SELECT max(message_id) FROM cards WHERE "+siblings+")",
		cardAnd(c.Card, c.Channel, model.Superseded)...)
	return older > 0, err
}

// Want stores the revision that a card's messages should show from the given time on.
func (tx *Tx) Want(d model.CardState, due time.Time) error {
	return tx.exec("UPDATE cards SET wanted = $5, due_at = $6 WHERE "+isCard+" AND wanted NOT IN ($5, $7)",
		cardAnd(d.Card, d.Version, millis{&due}, model.Superseded)...)
}

// Smudge has a card's messages redrawn though its revision has not changed.
func (tx *Tx) Smudge(d model.CardState) error {
	return tx.exec("UPDATE cards SET wanted = $5, drawn = $6, due_at = 0 WHERE "+isCard+" AND wanted <> $7",
		cardAnd(d.Card, d.Version, model.Unknown, model.Superseded)...)
}

// NoteDrawn stores what a message now shows, and reports whether the message is known.
func (tx *Tx) NoteDrawn(message id.Message, drawn model.Version) (bool, error) {
	n, err := tx.execCount("UPDATE cards SET drawn = $1, attempts = 0 WHERE message_id = $2", drawn, message)
	return n == 1, err
}

// NoteRedrawn stores that a copy shows the latest revision, unless another has been wanted
// since it was loaded. It reports whether the message is still known.
func (tx *Tx) NoteRedrawn(c model.CardMessage, drawn model.Version) (bool, error) {
	n, err := tx.execCount("UPDATE cards SET drawn = $1, wanted = CASE WHEN wanted = $2 THEN $1 ELSE wanted END, attempts = 0 WHERE message_id = $3",
		drawn, c.Wanted, c.Message)
	return n == 1, err
}

// DelayCopy counts an attempt that failed, perhaps halfway, and sets the time of the next.
func (tx *Tx) DelayCopy(message id.Message, until time.Time) error {
	return tx.exec("UPDATE cards SET drawn = $1, retry_at = $2, attempts = attempts + 1 WHERE message_id = $3", model.Unknown, millis{&until}, message)
}

// DelayCopies holds a channel's redraws back until the given time.
func (tx *Tx) DelayCopies(channel id.Channel, until time.Time) error {
	return tx.exec("UPDATE cards SET retry_at = $1 WHERE wanted <> drawn AND channel_id = $2 AND retry_at < $1", millis{&until}, channel)
}

// HoldCopies holds back, until the given time, the redraws that a shard owes now, and ends its reservations.
func (tx *Tx) HoldCopies(shard id.Shard, until time.Time) error {
	if err := tx.exec("UPDATE cards SET taken_until = 0 WHERE "+inShard+" AND taken_until <> 0", shard.Count, shard.Number); err != nil {
		return err
	}
	return tx.exec("UPDATE cards SET retry_at = $3 WHERE "+inShard+" AND wanted <> drawn AND retry_at < $3", shard.Count, shard.Number, millis{&until})
}

// RemoveCopy forgets a message.
func (tx *Tx) RemoveCopy(message id.Message) error {
	return tx.exec("DELETE FROM cards WHERE message_id = $1", message)
}

// RetireCopy forgets a message if it shows what it should.
func (tx *Tx) RetireCopy(message id.Message) error {
	return tx.exec("DELETE FROM cards WHERE message_id = $1 AND wanted = drawn", message)
}

// RemoveCopies forgets a channel's messages.
func (tx *Tx) RemoveCopies(channel id.Channel) error {
	return tx.exec("DELETE FROM cards WHERE channel_id = $1", channel)
}
