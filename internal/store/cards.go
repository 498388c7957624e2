package store

import (
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// The cards table lists the messages that are kept true. A message is out of
// date exactly while the outbox has a job for it, and it never has two.
const (
	cardColumns = "message_id, guild_id, channel_id, kind, match_id, event_id, number, cause"
	isCard      = "kind = $1 AND match_id = $2 AND event_id = $3 AND number = $4 AND cause = $5"
)

func cardMessageFields(c *model.CardMessage) fields {
	return fields{&c.Message, &c.Guild, &c.Channel, &c.Kind, &c.Match, &c.Event, &c.Number, &c.Cause}
}

// cardAnd returns the arguments of isCard, and more after them.
func cardAnd(c model.Card, more ...any) fields {
	return append(fields{c.Kind, c.Match, c.Event, c.Number, c.Cause}, more...)
}

// CardMessage finds the card that a message shows.
func (tx *Tx) CardMessage(message id.Message) (model.CardMessage, error) {
	return queryOne(tx, cardMessageFields, "SELECT "+cardColumns+" FROM cards WHERE message_id = $1", message)
}

// NewestCardMessage finds a card's newest message in a channel that has one.
func (tx *Tx) NewestCardMessage(c model.Card, channel id.Channel) (id.Message, error) {
	return queryOne(tx, oneField[id.Message],
		"SELECT max(message_id) FROM cards WHERE "+isCard+" AND channel_id = $6", cardAnd(c, channel)...)
}

// HasCardMessage reports whether any message shows a card.
func (tx *Tx) HasCardMessage(c model.Card) (bool, error) {
	return queryOne(tx, oneField[bool], "SELECT EXISTS (SELECT 1 FROM cards WHERE "+isCard+")", cardAnd(c)...)
}

var addCardMessage = insert("cards", cardColumns) + " ON CONFLICT DO NOTHING"

// AddCardMessage reports false if the message was known already.
func (tx *Tx) AddCardMessage(c model.CardMessage) (bool, error) {
	n, err := tx.execCount(addCardMessage, cardMessageFields(&c)...)
	return n == 1, err
}

// RemoveCardMessage stops keeping a message true, unless a job for it is still queued.
func (tx *Tx) RemoveCardMessage(message id.Message) error {
	return tx.exec("DELETE FROM cards WHERE message_id = $1 AND NOT EXISTS (SELECT 1 FROM outbox WHERE message_id = $1)", message)
}

// RemoveCardMessages forgets all of a channel's.
func (tx *Tx) RemoveCardMessages(channel id.Channel) error {
	return tx.exec("DELETE FROM cards WHERE channel_id = $1", channel)
}

// queueEdits adds a job for each of a card's messages. Its arguments are those of editsOf.
const queueEdits = `INSERT INTO outbox (kind, version, created_at, due_at, state,
	guild_id, channel_id, message_id, match_id, event_id, pairing, number, quiet)
	SELECT CAST($6 AS TEXT), CAST($7 AS BIGINT), CAST($8 AS BIGINT), CAST($9 AS BIGINT), 'scheduled',
		guild_id, channel_id, message_id, 0, 0, 0, 0, FALSE
	FROM cards WHERE ` + isCard

// replacingRedraws ends queueEdits. A redraw that is queued already becomes the
// new job, but keeps its lease or its pause after a failure.
const replacingRedraws = ` ON CONFLICT (message_id) DO UPDATE SET kind = excluded.kind, version = excluded.version,
	due_at = CASE WHEN outbox.state = 'scheduled' THEN excluded.due_at ELSE outbox.due_at END
	WHERE outbox.kind = 'redraw'`

func editsOf(c model.CardState, kind model.JobKind, now, due time.Time) fields {
	return cardAnd(c.Card, kind, c.Version, millis{&now}, millis{&due})
}

// QueueRedraws has all of a card's messages redrawn at the due time.
func (tx *Tx) QueueRedraws(c model.CardState, now, due time.Time) error {
	return tx.exec(queueEdits+replacingRedraws, editsOf(c, model.JobRedraw, now, due)...)
}

// GatherRedraws is QueueRedraws, but a redraw that is queued already keeps its
// time. So one edit shows all the changes until then.
func (tx *Tx) GatherRedraws(c model.CardState, now, due time.Time) error {
	const keepingTime = " ON CONFLICT (message_id) DO UPDATE SET version = excluded.version WHERE outbox.kind = 'redraw'"
	return tx.exec(queueEdits+keepingTime, editsOf(c, model.JobRedraw, now, due)...)
}

// QueueRedrawOf has one of a card's messages redrawn, unless a job for it is queued already.
func (tx *Tx) QueueRedrawOf(message id.Message, c model.CardState, now time.Time) error {
	return tx.exec(queueEdits+" AND message_id = $10 ON CONFLICT DO NOTHING",
		append(editsOf(c, model.JobRedraw, now, time.Time{}), message)...)
}

// CloseCard has all of a card's messages closed.
func (tx *Tx) CloseCard(c model.Card, now time.Time) error {
	return tx.exec(queueEdits+replacingRedraws, editsOf(model.CardState{Card: c}, model.JobClose, now, time.Time{})...)
}

// CloseOlderMessages has all but the newest of a card's messages in a channel
// closed. It reports whether there were any.
func (tx *Tx) CloseOlderMessages(c model.Card, channel id.Channel, now time.Time) (bool, error) {
	const older = ` AND channel_id = $10
		AND message_id < (SELECT max(message_id) FROM cards WHERE ` + isCard + " AND channel_id = $10)"
	n, err := tx.execCount(queueEdits+older+replacingRedraws,
		append(editsOf(model.CardState{Card: c}, model.JobClose, now, time.Time{}), channel)...)
	return n > 0, err
}

// RemoveRedraw drops a message's redraw if that was to show this version, and reports whether it did.
func (tx *Tx) RemoveRedraw(message id.Message, shown model.Version) (bool, error) {
	n, err := tx.execCount("DELETE FROM outbox WHERE message_id = $1 AND kind = 'redraw' AND version = $2", message, shown)
	return n == 1, err
}

// RemoveAnyRedraw drops a message's redraw, whatever that was to show.
func (tx *Tx) RemoveAnyRedraw(message id.Message) error {
	return tx.exec("DELETE FROM outbox WHERE message_id = $1 AND kind = 'redraw'", message)
}
