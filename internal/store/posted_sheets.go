package store

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// PostedSheets lists an event's sheets in the order of their numbers, which count from 1.
func (tx *Tx) PostedSheets(event id.Event) ([]model.PostedSheet, error) {
	sheets, err := queryAll(tx, func(s *model.PostedSheet) fields { return fields{&s.Number, &s.FileName} },
		"SELECT number, file_name FROM posted_sheets WHERE event_id = $1 ORDER BY number", event)
	if err != nil {
		return nil, err
	}
	type result struct{ sheet, pairing int }
	results, err := queryAll(tx, func(r *result) fields { return fields{&r.sheet, &r.pairing} },
		"SELECT sheet, pairing FROM sheet_results WHERE event_id = $1 ORDER BY sheet, pairing", event)
	for _, r := range results {
		sheets[r.sheet-1].Results = append(sheets[r.sheet-1].Results, r.pairing)
	}
	return sheets, err
}

// SavePostedSheet stores a sheet, in place of any that has its number.
func (tx *Tx) SavePostedSheet(event id.Event, s model.PostedSheet) error {
	const save = `INSERT INTO posted_sheets (event_id, number, file_name) VALUES ($1, $2, $3)
		ON CONFLICT (event_id, number) DO UPDATE SET file_name = $3`
	if err := tx.exec(save, event, s.Number, s.FileName); err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM sheet_results WHERE event_id = $1 AND sheet = $2", event, s.Number); err != nil {
		return err
	}
	var rows []fields
	for _, result := range s.Results {
		rows = append(rows, fields{event, s.Number, result})
	}
	return tx.insertAll("sheet_results", "event_id, sheet, pairing", "", rows)
}

// AddResults is a faster SaveEvent for a whole unpaired event that has only gained
// results and rulings. It stores the new guests too, and members who are not stored
// yet, without a name.
func (tx *Tx) AddResults(e model.Event, next tournament.Event, guests []model.Person) error {
	var people, entrants, pairings, games, rulings []fields
	names := model.NewPeople(guests...)
	for n := len(e.Entrants); n < len(next.Entrants); n++ {
		en := &next.Entrants[n]
		people = append(people, fields{e.Guild, en.Player, names[en.Player].Name, ""})
		entrants = append(entrants, append(entrantFields(en), e.ID, n+1))
	}
	for n := len(e.Pairings); n < len(next.Pairings); n++ {
		p := &next.Pairings[n]
		pairings = append(pairings, append(pairingFields(p), e.ID, p.Number))
		games = append(games, append(gameFields(&p.Games[0]), e.ID, p.Number, 1))
	}
	for n := len(e.Rulings); n < len(next.Rulings); n++ {
		rulings = append(rulings, append(rulingFields(&next.Rulings[n]), e.ID, n+1))
	}
	for _, table := range []struct {
		name, columns, onConflict string
		rows                      []fields
	}{
		{"members", "guild_id, id, name, username", " ON CONFLICT DO NOTHING", people},
		{"entrants", entrantColumns + ", event_id, number", "", entrants},
		{"pairings", pairingColumns + ", event_id, number", "", pairings},
		{"games", gameColumns + ", event_id, pairing, number", "", games},
		{"rulings", rulingColumns + ", event_id, number", "", rulings},
	} {
		if err := tx.insertAll(table.name, table.columns, table.onConflict, table.rows); err != nil {
			return err
		}
	}
	return nil
}

// eraseFileNames forgets what the sheets were called in each event that a person
// played in or entered results for, as a file is often named after someone.
func (tx *Tx) eraseFileNames(guild id.Guild, person game.PlayerID) error {
	return tx.exec(`UPDATE posted_sheets SET file_name = '' WHERE event_id IN (SELECT id FROM events WHERE guild_id = $1
		AND (EXISTS (SELECT 1 FROM games WHERE event_id = events.id AND $2 IN (x, o, entered_by))
			OR EXISTS (SELECT 1 FROM rulings WHERE event_id = events.id AND made_by = $2)))`, guild, person)
}
