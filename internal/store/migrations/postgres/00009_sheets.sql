-- Sheets of results. Their guests are rows of members, with IDs that Discord does not give out.

-- +goose Up

-- A sheet that was read and awaits its Post button, by the interaction that brought it.
-- Its games are JSON, and empty once they are posted. An event_id of 0 asks for a new event.
CREATE TABLE sheets (
    id         BIGINT PRIMARY KEY,
    guild_id   BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    sender     BIGINT NOT NULL,
    event_id   BIGINT NOT NULL,
    event_name TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    games      TEXT NOT NULL
);

-- The results that came from sheets, and their lines there.
CREATE TABLE sheet_lines (
    event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    pairing  INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    PRIMARY KEY (event_id, pairing)
);

-- What guests were called before they were renamed, as a sheet may still call them.
CREATE TABLE former_names (
    event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    name_key TEXT NOT NULL,
    guest    BIGINT NOT NULL,
    PRIMARY KEY (event_id, name_key)
);
