-- Times are Unix milliseconds and durations nanoseconds; 0 stands for "none".
-- Sides are 1 for X and 2 for O. A negative member is one who was erased.

-- +goose Up
CREATE TABLE guilds (
    guild_id   BIGINT PRIMARY KEY,
    locale     TEXT NOT NULL,
    away       BOOLEAN NOT NULL,
    removed_at BIGINT NOT NULL
);

-- The server, if any, that has its own copy of the commands.
CREATE TABLE command_guilds (guild_id BIGINT PRIMARY KEY);

-- Interactions that have been decided, kept for an hour.
CREATE TABLE interactions (id BIGINT PRIMARY KEY);

CREATE TABLE members (
    guild_id   BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id         BIGINT NOT NULL,
    name       TEXT NOT NULL,
    username   TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins       INTEGER NOT NULL DEFAULT 0,
    draws      INTEGER NOT NULL DEFAULT 0,
    losses     INTEGER NOT NULL DEFAULT 0,
    latest     TEXT NOT NULL DEFAULT '',
    streak     INTEGER NOT NULL DEFAULT 0,
    moves      INTEGER NOT NULL DEFAULT 0,
    mistakes   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX members_by_rating ON members (guild_id, rating DESC, id, latest) WHERE latest <> '';

CREATE TABLE matches (
    id            BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    guild_id      BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id    BIGINT NOT NULL,
    parent_id     BIGINT NOT NULL,
    message_id    BIGINT NOT NULL,
    rematch_of    BIGINT NOT NULL,
    event_id      BIGINT NOT NULL,
    pairing       INTEGER NOT NULL,
    x             BIGINT NOT NULL,
    o             BIGINT NOT NULL,
    challenger    INTEGER NOT NULL,
    computer      INTEGER NOT NULL,
    level         TEXT NOT NULL,
    clock         BIGINT NOT NULL,
    series_x      INTEGER NOT NULL,
    series_o      INTEGER NOT NULL,
    series_draws  INTEGER NOT NULL,
    started_at    BIGINT NOT NULL,
    deadline      BIGINT NOT NULL,
    excused       BIGINT NOT NULL DEFAULT 0,
    shown         INTEGER NOT NULL DEFAULT 0,
    ending        TEXT NOT NULL DEFAULT '',
    winner        INTEGER NOT NULL DEFAULT 0,
    ended_at      BIGINT NOT NULL DEFAULT 0,
    x_before      DOUBLE PRECISION NOT NULL DEFAULT 0,
    x_after       DOUBLE PRECISION NOT NULL DEFAULT 0,
    x_provisional BOOLEAN NOT NULL DEFAULT FALSE,
    o_before      DOUBLE PRECISION NOT NULL DEFAULT 0,
    o_after       DOUBLE PRECISION NOT NULL DEFAULT 0,
    o_provisional BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE UNIQUE INDEX one_live_match_per_channel ON matches (channel_id) WHERE ending = '' AND channel_id <> 0;
CREATE UNIQUE INDEX one_rematch ON matches (rematch_of) WHERE rematch_of <> 0;
CREATE INDEX matches_by_channel ON matches (channel_id, id);
CREATE INDEX matches_by_guild ON matches (guild_id, ending, id);
CREATE INDEX matches_by_deadline ON matches (deadline, guild_id) WHERE deadline > 0;
CREATE INDEX matches_by_event ON matches (event_id, id) WHERE event_id <> 0;
CREATE INDEX matches_by_x ON matches (x, guild_id, id);
CREATE INDEX matches_by_o ON matches (o, guild_id, id);
CREATE INDEX matches_by_pair ON matches (x, o, guild_id, ended_at, winner, ending);

CREATE TABLE moves (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    square   INTEGER NOT NULL,
    made_at  BIGINT NOT NULL,
    excused  BIGINT NOT NULL,
    PRIMARY KEY (match_id, number)
);

CREATE TABLE events (
    id         BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    guild_id   BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL,
    organizer  BIGINT NOT NULL,
    format     TEXT NOT NULL,
    rounds     INTEGER NOT NULL,
    clock      BIGINT NOT NULL,
    stage      TEXT NOT NULL,
    UNIQUE (guild_id, name_key)
);
CREATE UNIQUE INDEX one_tournament_per_channel ON events (channel_id)
    WHERE format <> 'unpaired' AND stage IN ('sign-up', 'running');

-- The event that each channel used last.
CREATE TABLE channels (
    channel_id BIGINT PRIMARY KEY,
    event_id   BIGINT NOT NULL REFERENCES events ON DELETE CASCADE
);
CREATE INDEX channels_by_event ON channels (event_id);

CREATE TABLE entrants (
    event_id    BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    player      BIGINT NOT NULL,
    seed        INTEGER NOT NULL,
    first_round INTEGER NOT NULL,
    withdrawn   BOOLEAN NOT NULL,
    PRIMARY KEY (event_id, number)
);

CREATE TABLE pairings (
    event_id         BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    number           INTEGER NOT NULL,
    round            INTEGER NOT NULL,
    first_player     BIGINT NOT NULL,
    second_player    BIGINT NOT NULL,
    first_forfeited  BOOLEAN NOT NULL,
    second_forfeited BOOLEAN NOT NULL,
    first_choice     TEXT NOT NULL,
    second_choice    TEXT NOT NULL,
    phase            TEXT NOT NULL,
    hold             TEXT NOT NULL,
    deadline         BIGINT NOT NULL,
    reports          INTEGER NOT NULL,
    thread_id        BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (event_id, number)
);
CREATE INDEX pairings_by_deadline ON pairings (deadline) WHERE deadline > 0;
CREATE INDEX pairings_by_thread ON pairings (thread_id) WHERE thread_id <> 0;

-- A pairing's games. Number 0 is a report that awaits confirmation.
CREATE TABLE games (
    event_id   BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    pairing    INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    x          BIGINT NOT NULL,
    o          BIGINT NOT NULL,
    winner     BIGINT NOT NULL,
    ended_at   BIGINT NOT NULL,
    match_id   BIGINT NOT NULL,
    x_thinking BIGINT NOT NULL,
    o_thinking BIGINT NOT NULL,
    board      TEXT NOT NULL,
    entered_by BIGINT NOT NULL,
    confirmed  BOOLEAN NOT NULL,
    PRIMARY KEY (event_id, pairing, number)
);

CREATE TABLE rulings (
    event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    pairing  INTEGER NOT NULL,
    decision TEXT NOT NULL,
    made_by  BIGINT NOT NULL,
    reason   TEXT NOT NULL,
    made_at  BIGINT NOT NULL,
    round    INTEGER NOT NULL,
    PRIMARY KEY (event_id, number)
);

CREATE TABLE outbox (
    id         BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    guild_id   BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    match_id   BIGINT NOT NULL,
    event_id   BIGINT NOT NULL,
    pairing    INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    quiet      BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    due_at     BIGINT NOT NULL DEFAULT 0,
    attempts   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_channel ON outbox (channel_id, id);
CREATE INDEX outbox_by_match ON outbox (match_id);
