-- Arenas.

-- +goose Up
ALTER TABLE events ADD COLUMN arena_length BIGINT NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN arena_ends BIGINT NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN arena_checked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN arena_closed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX open_arenas ON events (arena_checked) WHERE stage = 'running' AND arena_checked > 0 AND NOT arena_closed;

ALTER TABLE matches ADD COLUMN in_arena BOOLEAN NOT NULL DEFAULT FALSE;

-- An arena's few open pairings are found without reading its many closed ones.
-- SQLite takes this index over the primary key only if it holds the phase too.
CREATE INDEX open_pairings ON pairings (event_id, number, phase) WHERE phase NOT IN ('closed', 'replaced', 'dropped');

-- A row goes by its entrant's seed, so it names nobody.
CREATE TABLE arena_players (
    event_id       BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    seed           INTEGER NOT NULL,
    paused         BOOLEAN NOT NULL,
    free_at        BIGINT NOT NULL,
    points         INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    draws          INTEGER NOT NULL,
    losses         INTEGER NOT NULL,
    forfeit_wins   INTEGER NOT NULL,
    forfeit_losses INTEGER NOT NULL,
    played         BOOLEAN NOT NULL,
    streak         INTEGER NOT NULL,
    drew           BOOLEAN NOT NULL,
    extra_x        INTEGER NOT NULL,
    last_opponent  INTEGER NOT NULL,
    PRIMARY KEY (event_id, seed)
);
