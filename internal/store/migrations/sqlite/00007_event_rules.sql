-- An event's edition of the rules, its variants and its removals.

-- +goose Up
-- An event that is already stored keeps the first edition of the rules.
ALTER TABLE events ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE events ADD COLUMN decider TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE entrants ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;

-- Whom an organizer has removed, and not added again.
CREATE TABLE removals (
    event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    player   BIGINT NOT NULL,
    PRIMARY KEY (event_id, player)
) WITHOUT ROWID;

-- The event of posted results that each channel used last, which outlasts a tournament.
ALTER TABLE channels ADD COLUMN results_id BIGINT NOT NULL DEFAULT 0;
UPDATE channels SET results_id = coalesce(
    (SELECT id FROM events WHERE id = channels.event_id AND format = 'unpaired'),
    (SELECT max(id) FROM events WHERE channel_id = channels.channel_id AND format = 'unpaired' AND stage = 'running'), 0);

-- For loading a part of an event.
CREATE INDEX entrants_by_player ON entrants (event_id, player, seed, first_round, withdrawn, missed);
CREATE INDEX rulings_by_pairing ON rulings (event_id, pairing);
