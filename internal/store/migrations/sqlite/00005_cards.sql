-- Messages that are kept true, and posts that wait for their time or are on their way.

-- +goose Up
-- The messages that stand for something still changing. One is out of date
-- while the revision that it should show is not the one that it was drawn in.
CREATE TABLE cards (
    message_id INTEGER PRIMARY KEY,
    guild_id   BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    match_id   BIGINT NOT NULL,
    event_id   BIGINT NOT NULL,
    number     INTEGER NOT NULL,
    wanted     BIGINT NOT NULL,
    drawn      BIGINT NOT NULL,
    due_at     BIGINT NOT NULL DEFAULT 0,
    retry_at   BIGINT NOT NULL DEFAULT 0,
    attempts   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX cards_by_subject ON cards (match_id, event_id, kind, number);
CREATE INDEX cards_out_of_date ON cards (due_at) WHERE wanted <> drawn;

INSERT INTO cards (message_id, guild_id, channel_id, kind, match_id, event_id, number, wanted, drawn)
SELECT message_id, guild_id, channel_id, 'board', id, 0, 0, 0, 0 FROM matches WHERE ending = '' AND message_id <> 0;

ALTER TABLE outbox ADD COLUMN not_before BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN sending BOOLEAN NOT NULL DEFAULT FALSE;
