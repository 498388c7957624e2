package store

import (
	"fmt"
	"io/fs"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/store/storetest"
)

// oldKnockouts has a running knockout of eight, in which every game was drawn, and four sign-ups.
func oldKnockouts() string {
	const event = `INSERT INTO events (guild_id, channel_id, name, name_key, organizer, format, edition, variant, decider, rounds, clock, stage)
		VALUES (1, %d, '%[1]d', '%[1]d', 9, 'knockout', 1, '%s', '%s', 3, 60000000000, '%s');`
	sql := "INSERT INTO guilds (guild_id, locale, away, removed_at) VALUES (1, 'en', FALSE, 0);" + fmt.Sprintf(event, 1, "misere", "classic", "running")
	for n, variants := range [][2]string{{"classic", "classic"}, {"misere", "classic"}, {"ultimate", "classic"}, {"classic", "misere"}} {
		sql += fmt.Sprintf(event, n+2, variants[0], variants[1], "sign-up")
	}
	for seed := 1; seed <= 8; seed++ {
		sql += fmt.Sprintf("INSERT INTO entrants (event_id, number, player, seed, first_round, withdrawn) VALUES (1, %d, %[1]d, %[1]d, 1, FALSE);", seed)
	}
	for n, p := range []struct {
		first, second int
		phase         string
		matches       []int // Of each game; 0 if it was played elsewhere.
		slowSecond    int   // The seconds that O thought in the third game.
	}{
		{1, 8, "closed", []int{1, 1, 1, 1}, 0},
		{4, 5, "closed", []int{1, 1, 1, 0}, 0},
		{2, 7, "closed", []int{1, 1, 1, 1}, 5},
		{3, 6, "here", []int{1, 1, 1}, 0},
	} {
		sql += fmt.Sprintf(`INSERT INTO pairings (event_id, number, round, first_player, second_player, first_forfeited, second_forfeited,
			first_choice, second_choice, phase, hold, deadline, reports, thread_id) VALUES (1, %d, 1, %d, %d, FALSE, FALSE, 'ready', 'ready', '%s', '', 0, 0, 0);`,
			n+1, p.first, p.second, p.phase)
		x, o := p.first, p.second
		for i, match := range p.matches {
			xThinking, oThinking := time.Duration(0), time.Duration(0)
			switch i {
			case 2:
				xThinking, oThinking = 3*time.Second, time.Duration(p.slowSecond)*time.Second
			case 3:
				xThinking = time.Second
			}
			sql += fmt.Sprintf("INSERT INTO games VALUES (1, %d, %d, %d, %d, 0, 1, %d, %d, %d, '', 0, FALSE);", n+1, i+1, x, o, match, xThinking, oThinking)
			x, o = o, x
		}
	}
	return sql
}

func TestAKnockoutThatIsRunningDuringTheUpgradeKeepsItsResults(t *testing.T) {
	storetest.Each(t, func(t *testing.T, newDatabase storetest.Kind) {
		address, dialect, folder := newDatabase(t), goose.DialectSQLite3, "migrations/sqlite"
		if isPostgres(address) {
			dialect, folder = goose.DialectPostgres, "migrations/postgres"
		}
		provider := must(goose.NewProvider(dialect, storetest.Connect(t, address), must(fs.Sub(migrations, folder))))
		must(provider.UpTo(t.Context(), 13))
		check(provider.Close())
		storetest.Exec(t, address, oldKnockouts())

		write(t, open(t, address), func(tx *Tx) {
			e := must(tx.Event(1, 1)).Event
			same(t, e.Outcome(1), tournament.Outcome{Second: tournament.Win, Winner: 8, Basis: tournament.ByThinkingTime})
			same(t, e.Outcome(2), tournament.Outcome{First: tournament.Win, Winner: 4, Basis: tournament.BySeed})
			same(t, e.Pairings[2].OldTieBreak, tournament.OldTieBreak{Applies: true, First: 3 * time.Second, Second: 6 * time.Second})

			// The open pairing plays a second decider, of the variant that was announced.
			e = must(e.Record(tournament.Game{X: 6, O: 3, Match: 1}))
			next, _ := e.NextGame(4)
			same(t, next, tournament.Fixture{X: 3, O: 6, Variant: game.Misere, Clock: tournament.DeciderClock, Number: 5, Decider: true})
			check(e.Check())

			for event, decider := range map[id.Event]game.Variant{2: game.Vanishing, 3: game.Vanishing, 4: game.Ultimate, 5: game.Misere} {
				signUp := must(tx.Event(1, event))
				same(t, signUp.Decider, decider)
				same(t, signUp.Edition, tournament.ThirdEdition)
			}
		})
	})
}
