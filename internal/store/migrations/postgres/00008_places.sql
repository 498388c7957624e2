-- Play without the bot. A DM or group is a row of guilds too, under its channel's ID, negated.

-- +goose Up
ALTER TABLE guilds ADD COLUMN visited_at BIGINT NOT NULL DEFAULT 0;

-- The language of whoever started a game where the bot is absent.
ALTER TABLE matches ADD COLUMN locale TEXT NOT NULL DEFAULT '';

-- An erased member's rated games, while they count toward a pair's limit. The pair is a hash.
CREATE TABLE erased_games (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    pair     BIGINT NOT NULL,
    ended_at BIGINT NOT NULL
);
CREATE INDEX erased_games_by_pair ON erased_games (guild_id, pair);
