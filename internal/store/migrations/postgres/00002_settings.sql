-- What a server has chosen with /settings. Its language goes before the locale that Discord gives.

-- +goose Up
ALTER TABLE guilds ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE guilds ADD COLUMN timezone TEXT NOT NULL DEFAULT '';
ALTER TABLE guilds ADD COLUMN clock BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
