package store

import (
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

func TestTheSheetsOfFormat13OpenWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, newDatabase storetest.Kind) {
		address := newDatabase(t)
		const games = `[{"Line":2,"X":{"Member":80351110224678912},"O":{"Name":"Kai"},"Board":[1,1,1,2,2,0,0,0,0]},
			{"Line":3,"X":{"Member":80351110224678912},"O":{"Member":502},"Board":[1,1,1,2,2,0,0,0,0]}]`
		storetest.Released(t, address, 13, `
			INSERT INTO guilds (guild_id, locale, away, removed_at) VALUES (77, 'de', FALSE, 0);
			INSERT INTO events (guild_id, channel_id, name, name_key, organizer, format, rounds, clock, stage) VALUES
				(77, 5, 'A', 'a', 9, 'unpaired', 0, 0, 'running'), (77, 5, 'B', 'b', 9, 'unpaired', 0, 0, 'running'),
				(77, 5, 'C', 'c', 9, 'unpaired', 0, 0, 'running');
			INSERT INTO sheet_lines VALUES (1, 1, 2), (1, 3, 2), (1, 4, 3), (2, 1, 7);
			INSERT INTO sheets VALUES (1, 77, 9, 1, '', 5000, '`+games+`'), (2, 77, 9, 1, '', 5000, '');`)

		write(t, open(t, address), func(tx *Tx) {
			same(t, must(tx.PostedSheets(1)), []model.PostedSheet{{Number: 1, Results: []int{1, 3, 4}}})
			same(t, must(tx.PostedSheets(2)), []model.PostedSheet{{Number: 1, Results: []int{1}}})
			same(t, len(must(tx.PostedSheets(3))), 0)

			same(t, must(tx.Sheet(77, 1, time.UnixMilli(1))).Games, games)
			for _, member := range []game.PlayerID{80351110224678912, 502} {
				same(t, must(tx.GuildsOf(member)), []id.Guild{77})
			}
			same(t, len(must(tx.GuildsOf(2))), 0) // That is only a line's number.
			check(tx.Erase(77, 502, -1))
			same(t, len(must(tx.GuildsOf(80351110224678912))), 0)
		})
	})
}
