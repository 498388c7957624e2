-- Thinking time no longer breaks a tie.

-- +goose Up
-- Every pairing with a fourth game is decided. It keeps what is needed to derive the same result.
ALTER TABLE pairings ADD COLUMN old_tie_break BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE pairings ADD COLUMN first_thinking BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN second_thinking BIGINT NOT NULL DEFAULT 0;
UPDATE pairings SET old_tie_break = TRUE WHERE (event_id, number) IN (SELECT event_id, pairing FROM games WHERE number = 4);
UPDATE pairings SET
    first_thinking = (SELECT sum(CASE WHEN x = pairings.first_player THEN x_thinking ELSE o_thinking END)
        FROM games WHERE event_id = pairings.event_id AND pairing = pairings.number AND games.number IN (3, 4)),
    second_thinking = (SELECT sum(CASE WHEN x = pairings.second_player THEN x_thinking ELSE o_thinking END)
        FROM games WHERE event_id = pairings.event_id AND pairing = pairings.number AND games.number IN (3, 4))
WHERE old_tie_break AND (event_id, number) NOT IN (SELECT event_id, pairing FROM games WHERE number IN (3, 4) AND match_id = 0);

ALTER TABLE games DROP COLUMN x_thinking;
ALTER TABLE games DROP COLUMN o_thinking;
ALTER TABLE moves DROP COLUMN excused;

-- A decider of 'classic' used to stand for the event's own variant.
UPDATE events SET decider = variant WHERE format = 'knockout' AND decider = 'classic';

-- A knockout that has not started gets today's rules, whose edition is stored as 2.
UPDATE events SET edition = 2, decider = CASE WHEN decider = variant AND variant IN ('classic', 'misere') THEN 'vanishing' ELSE decider END
WHERE format = 'knockout' AND stage = 'sign-up';

-- The sign-ups of unfinished knockouts state the old rule, so they are drawn again.
UPDATE cards SET drawn = 0, due_at = 0 WHERE kind = 'sign-up' AND wanted = drawn
    AND event_id IN (SELECT id FROM events WHERE format = 'knockout' AND stage IN ('sign-up', 'running'));
