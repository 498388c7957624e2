-- A posted sheet is a unit, which a later upload can extend or replace.

-- +goose Up

CREATE TABLE posted_sheets (
    event_id  BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    file_name TEXT NOT NULL,
    PRIMARY KEY (event_id, number)
);

-- The results that each posted sheet has now.
CREATE TABLE sheet_results (
    event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    sheet    INTEGER NOT NULL,
    pairing  INTEGER NOT NULL,
    PRIMARY KEY (event_id, sheet, pairing)
);

-- Which file a result came from was not stored, so each event gets one sheet without a name.
INSERT INTO posted_sheets SELECT DISTINCT event_id, 1, '' FROM sheet_lines;
INSERT INTO sheet_results SELECT event_id, 1, pairing FROM sheet_lines;
DROP TABLE sheet_lines;

-- The digest stands for the changes that a waiting sheet's preview offered.
ALTER TABLE sheets ADD COLUMN file_name TEXT NOT NULL DEFAULT '';
ALTER TABLE sheets ADD COLUMN digest TEXT NOT NULL DEFAULT '';

-- The members who play in a waiting sheet, so that erasure finds it.
CREATE TABLE sheet_members (
    sheet_id BIGINT NOT NULL REFERENCES sheets ON DELETE CASCADE,
    member   BIGINT NOT NULL,
    PRIMARY KEY (sheet_id, member)
);

INSERT INTO sheet_members
SELECT id, CAST(member AS BIGINT) FROM (
    SELECT sheets.id, game.value -> 'X' ->> 'Member' AS member FROM sheets, json_array_elements(CAST(nullif(games, '') AS json)) AS game
    UNION
    SELECT sheets.id, game.value -> 'O' ->> 'Member' FROM sheets, json_array_elements(CAST(nullif(games, '') AS json)) AS game
) AS players WHERE member IS NOT NULL;
