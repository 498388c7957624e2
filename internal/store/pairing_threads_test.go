package store

import (
	"testing"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

func TestARoundThatTheFirstReleaseWasOpeningGetsPairingThreads(t *testing.T) {
	storetest.Each(t, func(t *testing.T, newDatabase storetest.Kind) {
		address := newDatabase(t)
		storetest.Format1(t, address, `INSERT INTO guilds VALUES (1, 'en-US', FALSE, 0);
			INSERT INTO events (guild_id, channel_id, name, name_key, organizer, format, rounds, clock, stage)
				VALUES (1, 5, 'Cup', 'cup', 9, 'swiss', 2, 60000000000, 'running');
			INSERT INTO pairings VALUES
				(1, 1, 1, 11, 12, FALSE, FALSE, '', '', 'waiting', '', 0, 0, 77),
				(1, 2, 1, 13, 14, FALSE, FALSE, '', '', 'posting', '', 0, 0, 0),
				(1, 3, 1, 15, 16, FALSE, FALSE, '', '', 'posting', '', 0, 0, 0);
			INSERT INTO outbox (guild_id, channel_id, kind, match_id, event_id, pairing, number, quiet, created_at) VALUES
				(1, 5, 'starter', 0, 1, 2, 0, FALSE, 1), (1, 5, 'starter', 0, 1, 3, 0, FALSE, 1), (1, 5, 'starter', 4, 0, 0, 0, FALSE, 1);`)

		write(t, open(t, address), func(tx *Tx) {
			same(t, must(tx.PairingThread(77)), model.PairingThread{Event: 1, Thread: 77, PairingRef: model.PairingRef{Pairing: 1, Round: 1, First: 11, Second: 12}, InPlay: true})
			same(t, len(must(tx.PairingsWithoutThread(1))), 2)
			var kinds []model.JobKind
			for _, p := range must(tx.DueJobs(id.Shard{Count: 1}, noon, 9)) {
				kinds = append(kinds, p.Kind)
			}
			same(t, kinds, []model.JobKind{model.JobMakeThread, model.PostStarter})
		})
	})
}
