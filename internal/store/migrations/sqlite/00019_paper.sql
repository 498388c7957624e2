-- +goose Up
-- A guest in a tournament, whose pairings are played on paper.
ALTER TABLE entrants ADD COLUMN on_paper BOOLEAN NOT NULL DEFAULT FALSE;
