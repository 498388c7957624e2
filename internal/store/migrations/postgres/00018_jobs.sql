-- Redraws become jobs of the outbox, and what was hidden in values gets columns.

-- +goose Up
ALTER TABLE event_tables RENAME TO pairing_threads;
ALTER TABLE shortfalls RENAME TO permission_problems;

ALTER TABLE matches ADD COLUMN without_bot BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE matches SET without_bot = TRUE WHERE locale <> '';

-- A job is scheduled, waiting, sending or parked. Only an edit has a message and a version.
ALTER TABLE outbox ADD COLUMN state TEXT NOT NULL DEFAULT 'waiting';
ALTER TABLE outbox ADD COLUMN message_id BIGINT;
ALTER TABLE outbox ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
UPDATE outbox SET state = 'sending' WHERE sending;
UPDATE outbox SET state = 'scheduled', due_at = not_before WHERE not_before > 0;
UPDATE outbox SET state = 'parked', due_at = 0 WHERE not_before = 4503599627370496;
ALTER TABLE outbox DROP COLUMN not_before;
ALTER TABLE outbox DROP COLUMN sending;

DROP INDEX outbox_by_channel;
CREATE INDEX outbox_by_channel ON outbox (channel_id, guild_id, id);
CREATE UNIQUE INDEX one_edit_per_message ON outbox (message_id);

UPDATE outbox SET channel_id = 0 WHERE kind IN ('role', 'listing');
UPDATE outbox SET kind = 'pairing-game' WHERE kind = 'board' AND event_id <> 0;
UPDATE outbox SET kind = 'alert' WHERE kind = 'call';
UPDATE outbox SET kind = 'permission-problem' WHERE kind = 'shortfall';
UPDATE outbox SET kind = 'make-thread' WHERE kind = 'table';
UPDATE outbox SET kind = 'open-thread' WHERE kind = 'thread' AND event_id = 0;

-- The first release numbered a ruling among all of its event's, not among its pairing's.
UPDATE outbox SET
    pairing = meant.pairing,
    number = (SELECT count(*) FROM rulings WHERE event_id = meant.event_id AND pairing = meant.pairing AND number <= meant.number)
FROM rulings AS meant
WHERE outbox.kind = 'ruling' AND outbox.pairing = 0 AND meant.event_id = outbox.event_id AND meant.number = outbox.number;

-- It opened a pairing's thread from a message. A pairing that still waits for that gets a thread of today's sort.
UPDATE pairings SET thread_id = 0 WHERE thread_id IN (SELECT channel_id FROM outbox WHERE kind = 'thread');
DELETE FROM pairing_threads WHERE thread_id IN (SELECT channel_id FROM outbox WHERE kind = 'thread');
INSERT INTO outbox (kind, guild_id, channel_id, match_id, event_id, pairing, number, quiet, created_at)
SELECT 'make-thread', guild_id, channel_id, 0, id, 0,
    (SELECT coalesce(max(number), 0) + 1 FROM pairing_threads WHERE event_id = events.id), FALSE,
    (SELECT min(created_at) FROM outbox WHERE kind = 'thread' AND event_id = events.id)
FROM events
WHERE id IN (SELECT event_id FROM outbox WHERE kind = 'thread') AND id NOT IN (SELECT event_id FROM outbox WHERE kind = 'make-thread');
DELETE FROM outbox WHERE channel_id IN (SELECT channel_id FROM outbox WHERE kind = 'thread');

-- A message that was out of date gets a job. One that should show version -1 was to be closed.
INSERT INTO outbox (kind, guild_id, channel_id, message_id, match_id, event_id, pairing, number, quiet, created_at, attempts)
SELECT CASE WHEN wanted = -1 THEN 'close' ELSE 'redraw' END, guild_id, channel_id, message_id, 0, 0, 0, 0, FALSE, due_at, attempts
FROM cards WHERE wanted <> drawn ORDER BY message_id;

DROP INDEX cards_out_of_date;
ALTER TABLE cards DROP COLUMN wanted;
ALTER TABLE cards DROP COLUMN drawn;
ALTER TABLE cards DROP COLUMN due_at;
ALTER TABLE cards DROP COLUMN retry_at;
ALTER TABLE cards DROP COLUMN attempts;
ALTER TABLE cards DROP COLUMN taken_until;

ALTER TABLE cards ADD COLUMN cause TEXT NOT NULL DEFAULT '';
UPDATE cards SET cause = substr(kind, 6), kind = 'alert' WHERE kind LIKE 'call:%';
