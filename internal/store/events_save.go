package store

import (
	"fmt"
	"reflect"
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
)

const (
	entrantColumns = "player, seed, first_round, withdrawn, missed, on_paper"
	pairingColumns = "round, first_player, second_player, first_forfeited, second_forfeited, " +
		"first_choice, second_choice, phase, hold, deadline, ready_until, reports, " +
		"old_tie_break, first_thinking, second_thinking"
	gameColumns   = "x, o, winner, ended_at, match_id, board, entered_by, confirmed"
	rulingColumns = "pairing, decision, made_by, reason, made_at, round"

	pendingReport = 0 // The number under which an unconfirmed report is kept among its pairing's games.
)

func entrantFields(e *tournament.Entrant) fields {
	return fields{&e.Player, &e.Seed, &e.FirstRound, &e.Withdrawn, &e.Missed, &e.OnPaper}
}

func pairingFields(p *tournament.Pairing) fields {
	return fields{
		&p.Round, &p.First, &p.Second, &p.FirstForfeited, &p.SecondForfeited, &p.FirstChoice, &p.SecondChoice,
		&p.Phase, &p.Hold, millis{&p.Deadline}, millis{&p.ReadyUntil}, &p.Reports,
		&p.OldTieBreak.Applies, &p.OldTieBreak.First, &p.OldTieBreak.Second,
	}
}

func gameFields(g *tournament.Game) fields {
	return fields{&g.X, &g.O, &g.Winner, millis{&g.At}, &g.Match, &g.Board, &g.EnteredBy, &g.Confirmed}
}

func rulingFields(r *tournament.Ruling) fields {
	return fields{&r.Pairing, &r.Decision, &r.By, &r.Reason, millis{&r.At}, &r.Round}
}

// SaveEvent stores the difference between an event or excerpt as it was loaded and as it is now.
func (tx *Tx) SaveEvent(event id.Event, old, next tournament.Event) error {
	if next.Rounds != old.Rounds || next.Stage != old.Stage {
		err := tx.exec("UPDATE events SET rounds = $1, stage = $2 WHERE id = $3", next.Rounds, next.Stage, event)
		if err != nil {
			return err
		}
	}
	if err := tx.saveEntrants(event, old.Entrants, next.Entrants); err != nil {
		return err
	}
	if err := tx.saveArena(event, old, next); err != nil {
		return err
	}
	if err := tx.saveRemoved(event, old.Removed, next.Removed); err != nil {
		return err
	}
	for _, p := range next.Pairings {
		before, _ := old.Pairing(p.Number)
		if reflect.DeepEqual(before, p) {
			continue
		}
		if err := tx.savePairing(event, before, p); err != nil {
			return err
		}
	}
	for n := len(old.Rulings); n < len(next.Rulings); n++ {
		if err := tx.exec(addRuling, append(rulingFields(&next.Rulings[n]), event)...); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) saveEntrants(event id.Event, old, next []tournament.Entrant) error {
	if slices.Equal(old, next) {
		return nil
	}
	stored := make(map[game.PlayerID]tournament.Entrant, len(old))
	for _, entrant := range old {
		stored[entrant.Player] = entrant
	}
	for _, entrant := range next {
		before, exists := stored[entrant.Player]
		delete(stored, entrant.Player)
		before.Arena = entrant.Arena // That part has a table of its own.
		if exists && before == entrant {
			continue
		}
		statement := addEntrant
		if exists {
			statement = updateEntrant
		}
		if err := tx.exec(statement, append(entrantFields(&entrant), event)...); err != nil {
			return err
		}
	}
	for gone := range stored {
		if err := tx.exec("DELETE FROM entrants WHERE event_id = $1 AND player = $2", event, gone); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) saveRemoved(event id.Event, old, next []game.PlayerID) error {
	if slices.Equal(old, next) {
		return nil
	}
	if err := tx.exec("DELETE FROM removals WHERE event_id = $1", event); err != nil {
		return err
	}
	for _, player := range next {
		if err := tx.exec("INSERT INTO removals (event_id, player) VALUES ($1, $2)", event, player); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) savePairing(event id.Event, old, next tournament.Pairing) error {
	if err := tx.exec(putPairing, append(pairingFields(&next), event, next.Number)...); err != nil {
		return err
	}
	if next.Report != old.Report {
		if err := tx.saveReport(event, next.Number, next.Report); err != nil {
			return err
		}
	}
	for n := len(old.Games); n < len(next.Games); n++ {
		if err := tx.exec(addGame, append(gameFields(&next.Games[n]), event, next.Number, n+1)...); err != nil {
			return err
		}
	}
	return nil
}

// saveReport replaces the game that awaits the opponent's confirmation. The zero game is none.
func (tx *Tx) saveReport(event id.Event, pairing int, report tournament.Game) error {
	err := tx.exec("DELETE FROM games WHERE event_id = $1 AND pairing = $2 AND number = $3", event, pairing, pendingReport)
	if err != nil || report == (tournament.Game{}) {
		return err
	}
	return tx.exec(addGame, append(gameFields(&report), event, pairing, pendingReport)...)
}

const updateEntrant = `UPDATE entrants SET seed = $2, first_round = $3, withdrawn = $4, missed = $5, on_paper = $6
	WHERE player = $1 AND event_id = $7`

// Games and rulings are only ever added.
var (
	addEntrant = insertLast("entrants", entrantColumns)
	putPairing = upsert("pairings", pairingColumns, "event_id, number")
	addGame    = insert("games", gameColumns+", event_id, pairing, number")
	addRuling  = insertLast("rulings", rulingColumns)
)

// insertLast makes a statement that adds a row and numbers it after the event's others.
// Its arguments are the named columns, and then the event.
func insertLast(table, names string) string {
	event := fmt.Sprint("$", countColumns(names)+1)
	nextNumber := "(SELECT coalesce(max(number), 0) + 1 FROM " + table + " WHERE event_id = " + event + ")"
	return fmt.Sprintf("INSERT INTO %s (%s, event_id, number) VALUES (%s, %s, %s)",
		table, names, placeholders(names), event, nextNumber)
}
