-- +goose Up
-- A game against the computer whose first moves were taken over from another game.
ALTER TABLE matches ADD COLUMN practice BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN given_moves INTEGER NOT NULL DEFAULT 0;

-- The number of the last extra puzzle that a person was given.
ALTER TABLE puzzle_attempts ADD COLUMN last_extra INTEGER NOT NULL DEFAULT 0;
