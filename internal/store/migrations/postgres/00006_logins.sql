-- Discord takes one login in five seconds for each bucket of shards, whichever process it is from.

-- +goose Up
CREATE TABLE login_turns (
    bucket  BIGINT PRIMARY KEY,
    shard   BIGINT NOT NULL,
    ends_at BIGINT NOT NULL
);
