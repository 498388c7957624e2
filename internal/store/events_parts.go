package store

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
)

const (
	entrantColumns = "player, seed, first_round, withdrawn, missed"
	pairingColumns = "round, first_player, second_player, first_forfeited, second_forfeited, first_choice, second_choice, phase, hold, deadline, ready_until, reports, " +
		"old_tie_break, first_thinking, second_thinking"
	gameColumns   = "x, o, winner, ended_at, match_id, board, entered_by, confirmed"
	rulingColumns = "pairing, decision, made_by, reason, made_at, round"

	pendingReport = 0 // Its number among a pairing's games.
)

func entrantFields(e *tournament.Entrant) fields {
	return fields{&e.Player, &e.Seed, &e.FirstRound, &e.Withdrawn, &e.Missed}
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
func (tx *Tx) SaveEvent(event id.Event, old, now tournament.Event) (err error) {
	if now.Rounds != old.Rounds || now.Stage != old.Stage {
		err = tx.exec("UPDATE events SET rounds = $1, stage = $2 WHERE id = $3", now.Rounds, now.Stage, event)
	}
	if err == nil && !slices.Equal(old.Entrants, now.Entrants) {
		err = tx.saveEntrants(event, old.Entrants, now.Entrants)
	}
	if err == nil && !slices.Equal(old.Removed, now.Removed) {
		err = tx.saveRemoved(event, now.Removed)
	}
	for n := 0; n < len(now.Pairings) && err == nil; n++ {
		if before, _ := old.Pairing(now.Pairings[n].Number); !reflect.DeepEqual(before, now.Pairings[n]) {
			err = tx.savePairing(event, before, now.Pairings[n])
		}
	}
	for n := len(old.Rulings); n < len(now.Rulings) && err == nil; n++ {
		err = tx.exec(addRuling, append(rulingFields(&now.Rulings[n]), event)...)
	}
	return err
}

func (tx *Tx) saveEntrants(event id.Event, old, now []tournament.Entrant) (err error) {
	stored := make(map[game.PlayerID]tournament.Entrant, len(old))
	for _, en := range old {
		stored[en.Player] = en
	}
	for n := 0; n < len(now) && err == nil; n++ {
		if before, ok := stored[now[n].Player]; !ok {
			err = tx.exec(addEntrant, append(entrantFields(&now[n]), event)...)
		} else if before != now[n] {
			err = tx.exec("UPDATE entrants SET seed = $2, first_round = $3, withdrawn = $4, missed = $5 WHERE player = $1 AND event_id = $6",
				append(entrantFields(&now[n]), event)...)
		}
		delete(stored, now[n].Player)
	}
	for gone := range stored {
		if err == nil {
			err = tx.exec("DELETE FROM entrants WHERE event_id = $1 AND player = $2", event, gone)
		}
	}
	return err
}

func (tx *Tx) saveRemoved(event id.Event, players []game.PlayerID) error {
	err := tx.exec("DELETE FROM removals WHERE event_id = $1", event)
	for n := 0; n < len(players) && err == nil; n++ {
		err = tx.exec("INSERT INTO removals (event_id, player) VALUES ($1, $2)", event, players[n])
	}
	return err
}

func (tx *Tx) savePairing(event id.Event, old, now tournament.Pairing) error {
	err := tx.exec(putPairing, append(pairingFields(&now), event, now.Number)...)
	if err == nil && now.Report != old.Report {
		err = tx.exec("DELETE FROM games WHERE event_id = $1 AND pairing = $2 AND number = $3", event, now.Number, pendingReport)
		if err == nil && now.Report != (tournament.Game{}) {
			err = tx.exec(addGame, append(gameFields(&now.Report), event, now.Number, pendingReport)...)
		}
	}
	for n := len(old.Games); n < len(now.Games) && err == nil; n++ {
		err = tx.exec(addGame, append(gameFields(&now.Games[n]), event, now.Number, n+1)...)
	}
	return err
}

// Games and rulings are only ever added.
var (
	addEntrant = appendTo("entrants", entrantColumns)
	putPairing = upsert("pairings", pairingColumns, "event_id, number")
	addGame    = insert("games", gameColumns+", event_id, pairing, number")
	addRuling  = appendTo("rulings", rulingColumns)
)

// appendTo adds a row after an event's others. The event is the last argument.
func appendTo(table, names string) string {
	return fmt.Sprintf("INSERT INTO %[1]s (%[2]s, event_id, number) VALUES (%[3]s, (SELECT coalesce(max(number), 0) + 1 FROM %[1]s WHERE event_id = $%[4]d))",
		table, names, placeholders(names+", event_id"), strings.Count(names, ",")+2)
}
