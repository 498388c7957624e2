package store

import (
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const sheetColumns = "id, guild_id, sender, event_id, event_name, expires_at, games"

func ofSheet(s *model.PendingSheet) columns {
	return columns{&s.ID, &s.Guild, &s.Sender, &s.Event, &s.EventName, millis{&s.Expires}, &s.Games}
}

// AddSheet stores a sheet, and keeps only so many of its sender's newest.
func (tx *Tx) AddSheet(s model.PendingSheet, keep int) error {
	if err := tx.exec(insert("sheets", sheetColumns), ofSheet(&s)...); err != nil {
		return err
	}
	const theirs = "FROM sheets WHERE guild_id = $1 AND sender = $2"
	return tx.exec("DELETE "+theirs+" AND id NOT IN (SELECT id "+theirs+" ORDER BY id DESC LIMIT $3)", s.Guild, s.Sender, keep)
}

// Sheet finds a sheet that has not expired.
func (tx *Tx) Sheet(guild id.Guild, sheet id.Interaction, now time.Time) (model.PendingSheet, error) {
	return first(all(tx, ofSheet, "SELECT "+sheetColumns+" FROM sheets WHERE guild_id = $1 AND id = $2 AND expires_at > $3", guild, sheet, millis{&now}))
}

// NotePosted drops a sheet's rows.
func (tx *Tx) NotePosted(sheet id.Interaction) error {
	return tx.exec("UPDATE sheets SET games = '' WHERE id = $1", sheet)
}

// DropSheets erases the sheets that have expired.
func (tx *Tx) DropSheets(now time.Time) error {
	n, err := tx.affected("DELETE FROM sheets WHERE expires_at <= $1", millis{&now})
	if n > 0 {
		tx.t.erased()
	}
	return err
}

// namesMember is true of a sheet that the person in the argument sent or plays in.
func namesMember(argument string) string {
	return "(sender = " + argument + " OR games LIKE '%:' || CAST(CAST(" + argument + " AS BIGINT) AS TEXT) || '}%')"
}

// SheetLines gives the line of each of an event's results that came from a sheet, by its number.
func (tx *Tx) SheetLines(event id.Event) (map[int]int, error) {
	rows, err := all(tx, func(r *[2]int) columns { return columns{&r[0], &r[1]} }, "SELECT pairing, line FROM sheet_lines WHERE event_id = $1", event)
	lines := make(map[int]int, len(rows))
	for _, r := range rows {
		lines[r[0]] = r[1]
	}
	return lines, err
}

// AddResults is SaveEvent for a whole unpaired event that has only gained
// results, from these lines of a sheet. It stores the new guests too, and
// members whom the server has not met, without a name.
func (tx *Tx) AddResults(e model.Event, now tournament.Event, lines []int, guests []model.Person) error {
	var people, entrants, pairings, games, origins []columns
	names := model.Gather(guests...)
	for n := len(e.Entrants); n < len(now.Entrants); n++ {
		en := &now.Entrants[n]
		people = append(people, columns{e.Guild, en.Player, names[en.Player].Name, ""})
		entrants = append(entrants, append(ofEntrant(en), e.ID, n+1))
	}
	for n, line := range lines {
		p := &now.Pairings[len(e.Pairings)+n]
		pairings = append(pairings, append(ofPairing(p), e.ID, p.Number))
		games = append(games, append(ofGame(&p.Games[0]), e.ID, p.Number, 1))
		origins = append(origins, columns{e.ID, p.Number, line})
	}
	for _, table := range []struct {
		name, columns, orElse string
		rows                  []columns
	}{
		{"members", "guild_id, id, name, username", " ON CONFLICT DO NOTHING", people},
		{"entrants", entrantColumns + ", event_id, number", "", entrants},
		{"pairings", pairingColumns + ", event_id, number", "", pairings},
		{"games", gameColumns + ", event_id, pairing, number", "", games},
		{"sheet_lines", "event_id, pairing, line", "", origins},
	} {
		if err := tx.insertAll(table.name, table.columns, table.orElse, table.rows); err != nil {
			return err
		}
	}
	return nil
}
