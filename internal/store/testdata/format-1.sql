-- Rows as format 1 stores them. Every later format must read them as they were meant.
INSERT INTO guilds VALUES (1200000000000000000, 'de', FALSE, 0);
INSERT INTO command_guilds VALUES (1200000000000000000);
INSERT INTO interactions VALUES (77);
INSERT INTO members VALUES (1200000000000000000, 1200000000000000002, 'Al', 'alice', 1662.5, 290.25, 0.06, 1, 2, 3, 'draw', 2, 20, 4);
INSERT INTO matches (guild_id, channel_id, parent_id, message_id, rematch_of, event_id, pairing, x, o, challenger, computer, level, clock,
    series_x, series_o, series_draws, started_at, deadline, ending, winner, ended_at, x_before, x_after, x_provisional, o_before, o_after, o_provisional)
VALUES (1200000000000000000, 1200000000000000001, 5, 6, 0, 1, 1, 1200000000000000002, -9, 0, 0, '', 60000000000,
    0, 0, 0, 1893758400000, 0, 'timeout', 1, 1893758400000, 1500, 1662.5, TRUE, 0, 0, FALSE);
INSERT INTO moves VALUES (1, 1, 2, 1893758400000, 3000000000);
INSERT INTO events (guild_id, channel_id, name, name_key, organizer, format, rounds, clock, stage)
VALUES (1200000000000000000, 5, 'Cup', 'cup', 1200000000000000003, 'swiss', 1, 60000000000, 'finished');
INSERT INTO channels VALUES (5, 1);
INSERT INTO entrants VALUES (1, 1, 1200000000000000002, 1, 1, FALSE), (1, 2, -9, 2, 1, TRUE);
INSERT INTO pairings VALUES (1, 1, 1, 1200000000000000002, -9, FALSE, TRUE, 'ready', 'ready', 'closed', '', 0, 0, 1200000000000000001);
INSERT INTO games VALUES (1, 1, 1, 1200000000000000002, -9, 1200000000000000002, 1893758400000, 1, 2000000000, 0, '', 0, FALSE);
INSERT INTO rulings VALUES (1, 1, 1, 'draw', 1200000000000000003, 'A power cut', 1893758400000, 1);
INSERT INTO outbox (guild_id, channel_id, kind, match_id, event_id, pairing, number, quiet, created_at)
VALUES (1200000000000000000, 5, 'final', 0, 1, 0, 0, FALSE, 1893758400000);
