package store

import (
	"reflect"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	entrantColumns = "player, seed, first_round, withdrawn"
	pairingColumns = "round, first_player, second_player, first_forfeited, second_forfeited, first_choice, second_choice, phase, hold, deadline, reports"
	gameColumns    = "x, o, winner, ended_at, match_id, x_thinking, o_thinking, board, entered_by, confirmed"
	rulingColumns  = "pairing, decision, made_by, reason, made_at, round"

	pendingReport = 0 // Its number among a pairing's games.
)

func ofEntrant(e *tournament.Entrant) columns {
	return columns{&e.Player, &e.Seed, &e.FirstRound, &e.Withdrawn}
}

func ofPairing(p *tournament.Pairing) columns {
	return columns{
		&p.Round, &p.First, &p.Second, &p.FirstForfeited, &p.SecondForfeited, &p.FirstChoice, &p.SecondChoice,
		&p.Phase, &p.Hold, millis{&p.Deadline}, &p.Reports,
	}
}

func ofGame(g *tournament.Game) columns {
	return columns{&g.X, &g.O, &g.Winner, millis{&g.At}, &g.Match, &g.XThinking, &g.OThinking, &g.Board, &g.EnteredBy, &g.Confirmed}
}

func ofRuling(r *tournament.Ruling) columns {
	return columns{&r.Pairing, &r.Decision, &r.By, &r.Reason, millis{&r.At}, &r.Round}
}

// Event loads one of a server's events, whole.
func (tx *Tx) Event(guild id.Guild, event id.Event) (model.Event, error) {
	e, err := first(all(tx, ofEvent, "SELECT "+eventColumns+" FROM events WHERE id = $1 AND guild_id = $2", event, guild))
	if e.ID = event; err != nil {
		return e, err
	}
	if e.Entrants, err = all(tx, ofEntrant, "SELECT "+entrantColumns+" FROM entrants WHERE event_id = $1 ORDER BY number", event); err != nil {
		return e, err
	}
	if e.Rulings, err = all(tx, ofRuling, "SELECT "+rulingColumns+" FROM rulings WHERE event_id = $1 ORDER BY number", event); err != nil {
		return e, err
	}
	if err := tx.loadPairings(&e); err != nil {
		return e, err
	}
	people, err := tx.people(`id IN (SELECT player FROM entrants WHERE event_id = $2 UNION SELECT made_by FROM rulings WHERE event_id = $2
		UNION SELECT entered_by FROM games WHERE event_id = $2)`, guild, event)
	e.People = people
	return e, err
}

func (tx *Tx) loadPairings(e *model.Event) error {
	type pairingRow struct {
		tournament.Pairing
		thread id.Channel
	}
	pairings, err := all(tx, func(r *pairingRow) columns { return append(ofPairing(&r.Pairing), &r.Number, &r.thread) },
		"SELECT "+pairingColumns+", number, thread_id FROM pairings WHERE event_id = $1 ORDER BY number", e.ID)
	if err != nil {
		return err
	}
	e.Threads = make(map[int]id.Channel, len(pairings))
	for _, r := range pairings {
		e.Pairings, e.Threads[r.Number] = append(e.Pairings, r.Pairing), r.thread
	}

	type gameRow struct {
		tournament.Game
		pairing, number int
	}
	games, err := all(tx, func(r *gameRow) columns { return append(ofGame(&r.Game), &r.pairing, &r.number) },
		"SELECT "+gameColumns+", pairing, number FROM games WHERE event_id = $1 ORDER BY pairing, number", e.ID)
	for _, r := range games {
		if p := &e.Pairings[r.pairing-1]; r.number == pendingReport {
			p.Report = r.Game
		} else {
			p.Games = append(p.Games, r.Game)
		}
	}
	return err
}

// SaveEvent stores the difference between an event as it was loaded and as it is now.
func (tx *Tx) SaveEvent(event id.Event, old, now tournament.Event) error {
	err := tx.exec("UPDATE events SET rounds = $1, stage = $2 WHERE id = $3", now.Rounds, now.Stage, event)
	if err == nil && len(now.Entrants) < len(old.Entrants) {
		err = tx.exec("DELETE FROM entrants WHERE event_id = $1 AND number > $2", event, len(now.Entrants))
	}
	for n := 0; n < len(now.Entrants) && err == nil; n++ {
		if n >= len(old.Entrants) || now.Entrants[n] != old.Entrants[n] {
			err = tx.exec(putEntrant, append(ofEntrant(&now.Entrants[n]), event, n+1)...)
		}
	}
	for n := 0; n < len(now.Pairings) && err == nil; n++ {
		if before, _ := old.Pairing(n + 1); !reflect.DeepEqual(before, now.Pairings[n]) {
			err = tx.savePairing(event, before, now.Pairings[n])
		}
	}
	for n := len(old.Rulings); n < len(now.Rulings) && err == nil; n++ {
		err = tx.exec(addRuling, append(ofRuling(&now.Rulings[n]), event, n+1)...)
	}
	return err
}

func (tx *Tx) savePairing(event id.Event, old, now tournament.Pairing) error {
	err := tx.exec(putPairing, append(ofPairing(&now), event, now.Number)...)
	if err == nil && now.Report != old.Report {
		err = tx.exec("DELETE FROM games WHERE event_id = $1 AND pairing = $2 AND number = $3", event, now.Number, pendingReport)
		if err == nil && now.Report != (tournament.Game{}) {
			err = tx.exec(addGame, append(ofGame(&now.Report), event, now.Number, pendingReport)...)
		}
	}
	for n := len(old.Games); n < len(now.Games) && err == nil; n++ {
		err = tx.exec(addGame, append(ofGame(&now.Games[n]), event, now.Number, n+1)...)
	}
	return err
}

// Games and rulings are only ever added.
var (
	putEntrant = upsert("entrants", entrantColumns, "event_id, number")
	putPairing = upsert("pairings", pairingColumns, "event_id, number")
	addGame    = insert("games", gameColumns+", event_id, pairing, number")
	addRuling  = insert("rulings", rulingColumns+", event_id, number")
)
