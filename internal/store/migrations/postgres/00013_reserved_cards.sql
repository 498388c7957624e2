-- A message is redrawn by one process at a time.

-- +goose Up
ALTER TABLE cards ADD COLUMN taken_until BIGINT NOT NULL DEFAULT 0;
