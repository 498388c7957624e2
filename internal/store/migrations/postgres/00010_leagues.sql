-- An event's time to show up, and until when a league player's Ready holds.

-- +goose Up
ALTER TABLE events ADD COLUMN ready_within BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN ready_until BIGINT NOT NULL DEFAULT 0;
CREATE INDEX pairings_by_ready ON pairings (ready_until) WHERE ready_until > 0;
