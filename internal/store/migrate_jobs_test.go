package store

import (
	"testing"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

func TestTheFirstReleasesRulingsAndThreadsBecomeTodaysJobs(t *testing.T) {
	storetest.Each(t, func(t *testing.T, newDatabase storetest.Kind) {
		address := newDatabase(t)
		storetest.Format1(t, address, `INSERT INTO guilds VALUES (1, 'en-US', FALSE, 0);
			INSERT INTO events (guild_id, channel_id, name, name_key, organizer, format, rounds, clock, stage)
				VALUES (1, 5, 'Cup', 'cup', 9, 'swiss', 2, 60000000000, 'running');
			INSERT INTO pairings VALUES
				(1, 1, 1, 11, 12, FALSE, FALSE, '', '', 'closed', '', 0, 0, 71),
				(1, 2, 1, 13, 14, FALSE, FALSE, '', '', 'closed', '', 0, 0, 72),
				(1, 3, 1, 15, 16, FALSE, FALSE, '', '', 'posting', '', 0, 0, 73),
				(1, 4, 1, 17, 18, FALSE, FALSE, '', '', 'posting', '', 0, 0, 74);
			INSERT INTO rulings VALUES (1, 1, 2, 'draw', 9, '', 1, 1), (1, 2, 1, 'draw', 9, '', 1, 1), (1, 3, 2, 'first', 9, '', 1, 1), (1, 4, 2, 'void', 9, '', 1, 1);
			INSERT INTO outbox (guild_id, channel_id, kind, match_id, event_id, pairing, number, quiet, created_at) VALUES
				(1, 5, 'ruling', 0, 1, 0, 3, FALSE, 0), (1, 80, 'thread', 4, 0, 0, 0, FALSE, 0),
				(1, 73, 'thread', 0, 1, 3, 0, FALSE, 0), (1, 73, 'pairing', 0, 1, 3, 0, FALSE, 0), (1, 74, 'thread', 0, 1, 4, 0, FALSE, 0);`)

		write(t, open(t, address), func(tx *Tx) {
			same(t, must(tx.jobs("TRUE ORDER BY id")), []model.Job{
				{ID: 1, Kind: model.PostRuling, Guild: 1, Channel: 5, Event: 1, Pairing: 2, Number: 2, State: model.Waiting},
				{ID: 2, Kind: model.JobOpenThread, Guild: 1, Channel: 80, Match: 4, State: model.Waiting},
				{ID: 6, Kind: model.JobMakeThread, Guild: 1, Channel: 5, Event: 1, Number: 1, State: model.Waiting},
			})
			same(t, must(tx.PairingsWithoutThread(1)), []model.PairingRef{
				{Pairing: 3, Round: 1, First: 15, Second: 16}, {Pairing: 4, Round: 1, First: 17, Second: 18},
			})
		})
	})
}

func TestThePostsAndRedrawsOfFormat13BecomeJobs(t *testing.T) {
	storetest.Each(t, func(t *testing.T, newDatabase storetest.Kind) {
		address := newDatabase(t)
		storetest.Released(t, address, 13, `INSERT INTO guilds (guild_id, locale, away, removed_at) VALUES (1, 'en-US', FALSE, 0);
			INSERT INTO outbox (guild_id, channel_id, kind, match_id, event_id, pairing, number, quiet, created_at, due_at, not_before, sending) VALUES
				(1, 5, 'board', 7, 0, 0, 0, FALSE, 0, 0, 4503599627370496, FALSE),
				(1, 5, 'board', 8, 2, 3, 1, FALSE, 0, 1000, 0, FALSE),
				(1, 5, 'call', 0, 2, 3, 0, FALSE, 0, 0, 1000, FALSE),
				(1, -1, 'role', 0, 2, 0, 0, FALSE, 0, 1000, 0, TRUE);
			INSERT INTO cards (message_id, guild_id, channel_id, kind, match_id, event_id, number, wanted, drawn) VALUES
				(21, 1, 5, 'board', 7, 0, 0, -1, 5), (22, 1, 5, 'board', 7, 0, 0, 9, 5), (23, 1, 5, 'call:no-thread', 0, 2, 0, 3, 3);`)

		later := time.UnixMilli(1000).UTC()
		write(t, open(t, address), func(tx *Tx) {
			same(t, must(tx.jobs("TRUE ORDER BY id")), []model.Job{
				{ID: 1, Kind: model.PostBoard, Guild: 1, Channel: 5, Match: 7, State: model.Parked},
				{ID: 2, Kind: model.PostPairingGame, Guild: 1, Channel: 5, Match: 8, Event: 2, Pairing: 3, Number: 1, State: model.Waiting, Due: later},
				{ID: 3, Kind: model.PostAlert, Guild: 1, Channel: 5, Event: 2, Pairing: 3, State: model.Scheduled, Due: later},
				{ID: 4, Kind: model.JobPassRole, Guild: 1, Event: 2, State: model.Sending, Due: later},
				{ID: 5, Kind: model.JobClose, Guild: 1, Channel: 5, Message: 21, State: model.Waiting},
				{ID: 6, Kind: model.JobRedraw, Guild: 1, Channel: 5, Message: 22, State: model.Waiting},
			})
			same(t, must(tx.CardMessage(23)).Card, model.Card{Kind: model.CardAlert, Event: 2, Cause: tournament.NoThread})
		})
	})
}
