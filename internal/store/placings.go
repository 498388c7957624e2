package store

import (
	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Placings lists an event's, as they were last saved.
func (tx *Tx) Placings(event id.Event) ([]model.Placing, error) {
	return queryAll(tx, func(p *model.Placing) fields { return fields{&p.Player, &p.Points, &p.Medal} },
		"SELECT player, points, medal FROM placings WHERE event_id = $1", event)
}

// SavePlacings replaces a finished event's. The first time, it becomes the server's latest to finish.
func (tx *Tx) SavePlacings(e model.Event, placings []model.Placing) error {
	err := tx.exec("UPDATE events SET finish = 1 + (SELECT max(finish) FROM events WHERE guild_id = $1) WHERE id = $2 AND finish = 0", e.Guild, e.ID)
	if err == nil {
		err = tx.exec("DELETE FROM placings WHERE event_id = $1", e.ID)
	}
	if err != nil {
		return err
	}
	var rows []fields
	for _, p := range placings {
		rows = append(rows, fields{e.ID, p.Player, p.Points, p.Medal})
	}
	return tx.insertAll("placings", "event_id, player, points, medal", "", rows)
}

// RemovePlacings is for an event that is no longer finished.
func (tx *Tx) RemovePlacings(event id.Event) error {
	if err := tx.exec("UPDATE events SET finish = 0 WHERE id = $1", event); err != nil {
		return err
	}
	return tx.exec("DELETE FROM placings WHERE event_id = $1", event)
}

// Titles names the events whose placings have a member as a champion, the latest first.
func (tx *Tx) Titles(guild id.Guild, member game.PlayerID) ([]string, error) {
	return queryAll(tx, oneField[string], `SELECT name FROM events WHERE guild_id = $1
		AND EXISTS (SELECT 1 FROM placings WHERE event_id = events.id AND player = $2 AND medal = 1) ORDER BY finish DESC`, guild, member)
}

// UnplacedEvents lists a member's events that finished before placings were kept, the newest first.
func (tx *Tx) UnplacedEvents(guild id.Guild, member game.PlayerID) ([]id.Event, error) {
	return queryAll(tx, oneField[id.Event], `SELECT id FROM events WHERE guild_id = $1 AND stage = 'finished' AND finish = 0
		AND EXISTS (SELECT 1 FROM entrants WHERE event_id = events.id AND player = $2) ORDER BY id DESC`, guild, member)
}

// SeasonNames lists the seasons whose names contain the text, the latest used first.
func (tx *Tx) SeasonNames(guild id.Guild, containing string, limit int) ([]string, error) {
	return queryAll(tx, oneField[string], `SELECT min(season) FROM events WHERE guild_id = $1 AND season_key <> ''
		AND ($2 = '' OR replace(season_key, $2, '') <> season_key) GROUP BY season_key ORDER BY max(id) DESC LIMIT $3`, guild, nameKey(containing), limit)
}

// SeasonNamed finds a season, whatever the letter case, without its table.
func (tx *Tx) SeasonNamed(guild id.Guild, name string) (model.Season, error) {
	return queryOne(tx, func(s *model.Season) fields { return fields{&s.Event, &s.Name, &s.Finished} },
		`SELECT min(id), min(season), count(nullif(finish, 0)) FROM events WHERE guild_id = $1 AND season_key = $2 AND season_key <> ''
		GROUP BY season_key`, guild, nameKey(name))
}

// SeasonTable sums a season's placings, the most points first.
func (tx *Tx) SeasonTable(guild id.Guild, name string) ([]model.SeasonRow, model.People, error) {
	const placings = "FROM placings WHERE event_id IN (SELECT id FROM events WHERE guild_id = $1 AND season_key = $2)"
	table, err := queryAll(tx, func(r *model.SeasonRow) fields { return fields{&r.Player, &r.Rank, &r.Points, &r.Events, &r.Titles} },
		"SELECT player, rank() OVER (ORDER BY sum(points) DESC), sum(points), count(*), count(CASE WHEN medal = 1 THEN 1 END) "+placings+
			" GROUP BY player ORDER BY 2, 5 DESC, 1", guild, nameKey(name))
	if err != nil {
		return nil, nil, err
	}
	people, err := tx.people("id IN (SELECT player "+placings+")", guild, nameKey(name))
	return table, people, err
}
