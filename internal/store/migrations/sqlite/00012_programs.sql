-- Events that run themselves: their starts, repeats, seasons, roles and listings.

-- +goose Up
ALTER TABLE events ADD COLUMN starts_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN repeats TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN season TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN season_key TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN role_id TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN first_start BIGINT NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN first_name TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN asked_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN unattended INTEGER NOT NULL DEFAULT 0;
-- Counts a server's events in the order in which they finished. It is 0 for one without placings.
ALTER TABLE events ADD COLUMN finish BIGINT NOT NULL DEFAULT 0;
CREATE INDEX events_by_start ON events (starts_at) WHERE stage = 'sign-up' AND starts_at > 0;

-- What a finished event's table gives each player. It is derived anew after a ruling.
CREATE TABLE placings (
    event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    player   BIGINT NOT NULL,
    points   INTEGER NOT NULL,
    medal    INTEGER NOT NULL,
    PRIMARY KEY (event_id, player)
) WITHOUT ROWID;

-- Who may have a role from us, which Discord would tell only with a privileged intent.
CREATE TABLE role_holders (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    role_id  TEXT NOT NULL,
    player   BIGINT NOT NULL,
    given    BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, role_id, player)
) WITHOUT ROWID;

CREATE TABLE listings (
    event_id   BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    listing_id TEXT NOT NULL,
    ends_at    BIGINT NOT NULL,
    begun      BOOLEAN NOT NULL,
    PRIMARY KEY (event_id)
) WITHOUT ROWID;

-- What a server was last told is missing, for a role or, without one, for its Events list.
CREATE TABLE shortfalls (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    role_id  TEXT NOT NULL,
    cause    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id)
) WITHOUT ROWID;
