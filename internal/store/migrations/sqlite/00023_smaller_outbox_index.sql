-- +goose Up
-- Every move adds and removes a redraw, which names no match and so need not be in this index.
DROP INDEX outbox_by_match;
CREATE INDEX outbox_by_match ON outbox (match_id) WHERE match_id <> 0;
