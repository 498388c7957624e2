-- A tournament's threads, and the pairing that last sat at each, or 0.

-- +goose Up
CREATE TABLE event_tables (
    thread_id BIGINT PRIMARY KEY,
    event_id  BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    pairing   INTEGER NOT NULL,
    archived  BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX event_tables_by_event ON event_tables (event_id, number);

-- The first release named a thread after its pairing. Number 0 keeps it from being used again.
INSERT INTO event_tables (thread_id, event_id, number, pairing)
SELECT thread_id, event_id, 0, number FROM pairings WHERE thread_id <> 0;

-- One post asks for all the tables that an event lacks.
DELETE FROM outbox WHERE kind = 'starter' AND event_id <> 0
    AND id NOT IN (SELECT min(id) FROM outbox WHERE kind = 'starter' GROUP BY event_id);
UPDATE outbox SET kind = 'table', pairing = 0, number = 1 WHERE kind = 'starter' AND event_id <> 0;
