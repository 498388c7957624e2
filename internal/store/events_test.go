package store

import (
	"math"
	"testing"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

// take saves a step on a part of an event, and checks that it comes out as on the whole.
func take(t *testing.T, tx *Tx, event id.Event, want Excerpt, step func(tournament.Event) (tournament.Event, error)) model.Event {
	t.Helper()
	whole, part := must(tx.Event(club, event)), must(tx.EventPart(club, event, want))
	check(tx.SaveEvent(event, part.Event, must(step(part.Event))))
	same(t, must(tx.Event(club, event)).Event, must(step(whole.Event)))
	return part
}

func TestAnExcerptOfPostedResultsStaysSmall(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store, _ string) {
		e := model.Event{Event: must(tournament.New(tournament.Unpaired, 0, 0)), Guild: club, Channel: general}
		write(t, s, func(tx *Tx) {
			check(tx.AddEvent(&e))
			for n := range game.PlayerID(12) {
				x, o := 100+n%5, 200+n
				part := take(t, tx, e.ID, Excerpt{Players: [2]game.PlayerID{x, o}}, func(e tournament.Event) (tournament.Event, error) {
					return e.Record(tournament.Game{X: x, O: o, At: noon})
				})
				if len(part.Pairings) > 1 || len(part.Entrants) > 2 {
					t.Errorf("result %d loaded %+v", n+1, part)
				}
			}
			for _, number := range []int{3, 12, 3} {
				take(t, tx, e.ID, Excerpt{From: number, To: number}, func(e tournament.Event) (tournament.Event, error) {
					return e.Rule(tournament.Ruling{Pairing: number, Decision: tournament.Void, By: bob, Reason: "why", At: noon})
				})
			}
			_, found := must(tx.EventPart(club, e.ID, Excerpt{From: math.MaxInt, To: math.MaxInt})).Pairing(math.MaxInt)
			same(t, found, false)
		})
	})
}

func TestAnExcerptOfATournamentHasThePairingThatConcernsAPlayer(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store, _ string) {
		e := model.Event{Event: must(tournament.New(tournament.RoundRobin, 0, 0)), Guild: club, Channel: general}
		e.Edition, e.Variant = tournament.SecondEdition, game.Misere
		write(t, s, func(tx *Tx) {
			check(tx.AddEvent(&e))
			next := e.Event
			for player := range game.PlayerID(6) {
				next = must(next.Join(player + 1))
			}
			check(tx.SaveEvent(e.ID, e.Event, must(next.Start(nil)).Delivered(2, noon)))

			late := noon.Add(tournament.AnswerWindow)
			same(t, must(tx.DuePairings(club, noon)), nil)
			due := must(tx.DuePairings(club, late))
			same(t, due, []Due{{e.ID, Excerpt{From: 2, To: 2}}})
			take(t, tx, e.ID, due[0].Excerpt, func(e tournament.Event) (tournament.Event, error) { return e.Expire(late), nil })

			for player, pairing := range map[game.PlayerID]int{1: 1, 2: 2} {
				for _, step := range []func(tournament.Event, game.PlayerID) (tournament.Event, error){tournament.Event.Remove, tournament.Event.Add} {
					part := take(t, tx, e.ID, Excerpt{Players: [2]game.PlayerID{player}}, func(e tournament.Event) (tournament.Event, error) { return step(e, player) })
					same(t, []int{part.Pairings[0].Number, part.Pairings[1].Number}, []int{pairing, 3})
				}
			}
			same(t, must(tx.HasOpenPairing(e.ID)), true)
		})
	})
}

func TestTheFirstReleasesEventsKeepTheirRulesAndTheirChannel(t *testing.T) {
	address := storetest.SQLite(t)
	storetest.Format1(t, address, `INSERT INTO guilds VALUES (1, 'en-US', FALSE, 0);
		INSERT INTO events VALUES (1, 1, 5, 'a', 'a', 9, 'unpaired', 0, 0, 'running'), (2, 1, 5, 'b', 'b', 9, 'round-robin', 1, 1, 'cancelled');
		INSERT INTO channels VALUES (5, 2), (6, 1);`)
	write(t, open(t, address), func(tx *Tx) {
		same(t, must(tx.Event(1, 2)).Edition, tournament.FirstEdition)
		same(t, must(tx.LastEventIn(5)), id.Event(2))
		for _, channel := range []id.Channel{5, 6} {
			current := must(tx.CurrentEvents(1, channel))
			same(t, current[len(current)-1].Name, must(tx.Event(1, 1)).Name)
		}
	})
}
