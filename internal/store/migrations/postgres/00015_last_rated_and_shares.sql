-- +goose Up

-- When the member's last rated game in the variant ended.
ALTER TABLE ratings ADD COLUMN last_rated_at BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET last_rated_at = latest_games.ended_at
FROM (
    SELECT guild_id, player, variant, max(ended_at) AS ended_at
    FROM (
        SELECT guild_id, x AS player, variant, ended_at FROM matches WHERE x_after <> 0
        UNION ALL
        SELECT guild_id, o AS player, variant, ended_at FROM matches WHERE o_after <> 0
    ) AS rated_games
    GROUP BY guild_id, player, variant
) AS latest_games
WHERE latest_games.guild_id = ratings.guild_id AND latest_games.player = ratings.member_id AND latest_games.variant = ratings.variant;

-- The channels in which a person has shared a day's puzzle.
CREATE TABLE puzzle_shares (
    person     BIGINT NOT NULL REFERENCES puzzle_attempts (person) ON DELETE CASCADE,
    day        INTEGER NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (person, day, channel_id)
);
