-- +goose Up
-- What a challenge needs to know of players who may have left the channel.
ALTER TABLE matches ADD COLUMN waiting_since BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN called BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN answered_late BOOLEAN NOT NULL DEFAULT FALSE;

UPDATE matches SET waiting_since = coalesce((SELECT max(made_at) FROM moves WHERE match_id = matches.id), started_at)
WHERE ending = '';
