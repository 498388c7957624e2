package commands

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"tictactoe/internal/store/storetest"
)

// history fills one server with finished games among 20,000 members. Member 1
// played in one game of ten, and met member 2 in one of a hundred.
const history = `
INSERT INTO guilds (guild_id, locale, away, removed_at) VALUES (1, 'en-US', FALSE, 0);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
INSERT INTO members SELECT 1, i, 'member' || i, 'member' || i FROM n;
INSERT INTO ratings SELECT 1, id, 'classic', 1000 + id * 7919 %% 20000 / 20.0, 80, 0.06, 30, 40, 30, 'win', 1, 400, 40, 0 FROM members;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
INSERT INTO matches (
	id, guild_id, channel_id, parent_id, message_id, rematch_of, event_id, pairing, x, o, challenger, computer, level,
	clock, series_x, series_o, series_draws, started_at, deadline, excused, shown, ending, winner, ended_at, x_before,
	x_after, x_provisional, o_before, o_after, o_provisional, variant, best_of, review_owed, locale, without_bot)
SELECT i, 1, 100 + i %% 500, 0, 0, 0, 0, 0,
	CASE WHEN i %% 10 = 0 THEN 1 ELSE 3 + i * 7919 %% 9973 END, CASE WHEN i %% 100 = 0 THEN 2 ELSE 10000 + i * 104729 %% 9967 END,
	1, 0, '', 300000000000, 0, 0, 0, i, 0, 0, 5, 'line', 1, i, 1500, 1510, FALSE, 1500, 1490, FALSE, 'classic', 0, FALSE, '', FALSE FROM n;
INSERT INTO moves SELECT id, column1, column2, id FROM matches CROSS JOIN (VALUES (1, 0), (2, 3), (3, 1), (4, 4), (5, 2));`

// CI runs no benchmarks, so a migration could break their rows unseen.
func TestTheBenchmarksHistoryFitsTheSchema(t *testing.T) {
	address := storetest.SQLite(t)
	newRig(t, address)
	storetest.Exec(t, address, fmt.Sprintf(history, 10))
}

var matchNumber = regexp.MustCompile(`"move:(\d+):`)

// BenchmarkCommands goes from an interaction's JSON to its answer's, through a
// SQLite file that syncs each commit. Filling the larger one takes a minute.
func BenchmarkCommands(b *testing.B) {
	for _, games := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			address := storetest.SQLite(b)
			r := newRig(b, address)
			storetest.Exec(b, address, "PRAGMA cache_size = -1000000;"+fmt.Sprintf(history, games))
			do := func(b *testing.B, member int, fields string) string {
				outcome, calls := r.send(b, member, fields, time.Now())
				if outcome != "answered" {
					b.Fatal(outcome, calls)
				}
				return calls[0]
			}

			// Each round is a challenge and the nine clicks of a drawn game. Only the
			// time until each answer counts: noting that it was shown waits for company.
			b.Run("move", func(b *testing.B) {
				squares := []int{0, 4, 1, 2, 6, 3, 5, 7, 8}
				r.answering = 0
				for round := 0; b.Loop(); round++ {
					x := 3 + 2*round%19000
					match := matchNumber.FindStringSubmatch(do(b, x, typed("challenge", "")))[1]
					for n, square := range squares {
						do(b, x+n%2, clicked(fmt.Sprintf("move:%s:%d:%d", match, n, square)))
					}
				}
				b.ReportMetric(float64(r.answering)/float64(b.N*len(squares)), "ns/op")
			})
			for name, fields := range map[string]string{
				"stats":       `"type":2,"data":{"name":"stats","options":[{"name":"member","value":"1"}],"resolved":{"users":{"1":{"id":"1"}}}}`,
				"leaderboard": typed("leaderboard", ""), "last-page": clicked("leaders:1999"),
			} {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						do(b, 2, fields)
					}
				})
			}
		})
	}
}
