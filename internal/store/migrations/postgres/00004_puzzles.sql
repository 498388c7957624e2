-- A person's latest attempt at the daily puzzle, wherever they played it. Days count from 1970-01-01.

-- +goose Up
CREATE TABLE puzzle_attempts (
    person   BIGINT PRIMARY KEY,
    day      INTEGER NOT NULL,
    moves    TEXT NOT NULL,
    wrong    TEXT NOT NULL,
    mistakes INTEGER NOT NULL,
    streak   INTEGER NOT NULL,
    solved   BOOLEAN NOT NULL
);
