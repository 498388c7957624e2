-- Typed commands that wait for their member to choose what they meant.

-- +goose Up
-- The id is the command's interaction, and answered_by that of the press that answered, or 0.
CREATE TABLE questions (
    id          BIGINT PRIMARY KEY,
    guild_id    BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    asked       BIGINT NOT NULL,
    command     TEXT NOT NULL,
    expires_at  BIGINT NOT NULL,
    answered_by BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX questions_by_member ON questions (guild_id, asked);

-- Everyone who appears in a question, so that erasure can find them.
CREATE TABLE question_members (
    question_id BIGINT NOT NULL REFERENCES questions ON DELETE CASCADE,
    member      BIGINT NOT NULL,
    PRIMARY KEY (question_id, member)
);
