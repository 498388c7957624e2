-- Variants are stored by name. All that was played before them is classic.

-- +goose Up
CREATE TABLE ratings (
    guild_id   BIGINT NOT NULL,
    member_id  BIGINT NOT NULL,
    variant    TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    latest     TEXT NOT NULL,
    streak     INTEGER NOT NULL,
    moves      INTEGER NOT NULL,
    mistakes   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id, variant),
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id) ON DELETE CASCADE
);
INSERT INTO ratings
SELECT guild_id, id, 'classic', rating, deviation, volatility, wins, draws, losses, latest, streak, moves, mistakes
FROM members WHERE latest <> '';
CREATE INDEX ratings_by_value ON ratings (guild_id, variant, rating DESC, member_id);

DROP INDEX members_by_rating;
ALTER TABLE members DROP COLUMN rating;
ALTER TABLE members DROP COLUMN deviation;
ALTER TABLE members DROP COLUMN volatility;
ALTER TABLE members DROP COLUMN wins;
ALTER TABLE members DROP COLUMN draws;
ALTER TABLE members DROP COLUMN losses;
ALTER TABLE members DROP COLUMN latest;
ALTER TABLE members DROP COLUMN streak;
ALTER TABLE members DROP COLUMN moves;
ALTER TABLE members DROP COLUMN mistakes;

ALTER TABLE matches ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE matches ADD COLUMN best_of INTEGER NOT NULL DEFAULT 0;
-- Set until a finished game's moves have been counted in its players' accuracy.
ALTER TABLE matches ADD COLUMN review_owed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX matches_to_review ON matches (id) WHERE review_owed;

-- A game against the computer does not hold its channel.
DROP INDEX one_live_match_per_channel;
CREATE UNIQUE INDEX one_live_match_per_channel ON matches (channel_id) WHERE ending = '' AND channel_id <> 0 AND computer = 0;

DROP INDEX matches_by_x;
DROP INDEX matches_by_o;
DROP INDEX matches_by_pair;
CREATE INDEX matches_by_x ON matches (x, guild_id, ended_at, id);
CREATE INDEX matches_by_o ON matches (o, guild_id, ended_at, id);
CREATE INDEX matches_by_pair ON matches (x, o, guild_id, ended_at, winner, ending, variant, level);
