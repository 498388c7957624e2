package store

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func placingFields(p *tournament.Placing) fields { return fields{&p.Player, &p.Points, &p.Medal} }

// Placings lists an event's placings, as they were last saved.
func (tx *Tx) Placings(event id.Event) ([]tournament.Placing, error) {
	return queryAll(tx, placingFields, "SELECT player, points, medal FROM placings WHERE event_id = $1", event)
}

// SavePlacings replaces a finished event's placings. The first time, the
// event becomes the server's latest to finish.
func (tx *Tx) SavePlacings(e model.Event, placings []tournament.Placing) error {
	err := tx.exec(`UPDATE events SET finish = 1 + (SELECT max(finish) FROM events WHERE guild_id = $1)
		WHERE id = $2 AND finish = 0`, e.Guild, e.ID)
	if err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM placings WHERE event_id = $1", e.ID); err != nil {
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

// A Medal is a place on the podium of an event.
type Medal struct {
	tournament.Placing
	EventName string
}

// Medals lists those of a member, the latest first.
func (tx *Tx) Medals(guild id.Guild, member game.PlayerID) ([]Medal, error) {
	return queryAll(tx, func(m *Medal) fields { return append(placingFields(&m.Placing), &m.EventName) },
		`SELECT player, points, medal, name FROM events JOIN placings ON event_id = events.id
		WHERE guild_id = $1 AND player = $2 AND medal > 0 ORDER BY finish DESC`, guild, member)
}

// PodiumsForRole lists the medallists of each event that was played for a role, the latest event first.
func (tx *Tx) PodiumsForRole(guild id.Guild, role id.Role) ([][]tournament.Placing, error) {
	type row struct {
		tournament.Placing
		event id.Event
	}
	rows, err := queryAll(tx, func(r *row) fields { return append(placingFields(&r.Placing), &r.event) },
		`SELECT player, points, medal, event_id FROM events JOIN placings ON event_id = events.id
		WHERE guild_id = $1 AND role_id = $2 AND medal > 0 ORDER BY finish DESC`, guild, role)
	if err != nil {
		return nil, err
	}
	var podiums [][]tournament.Placing
	for i, r := range rows {
		if i == 0 || r.event != rows[i-1].event {
			podiums = append(podiums, nil)
		}
		podiums[len(podiums)-1] = append(podiums[len(podiums)-1], r.Placing)
	}
	return podiums, nil
}

// GuildsWithUnplacedEvents lists the servers that have events which finished before placings were stored.
func (tx *Tx) GuildsWithUnplacedEvents() ([]id.Guild, error) {
	return queryAll(tx, oneField[id.Guild], "SELECT DISTINCT guild_id FROM events WHERE stage = 'finished' AND finish = 0")
}

// NumberUnplacedEvents puts those events first in the order in which a server's events finished, and returns them.
func (tx *Tx) NumberUnplacedEvents(guild id.Guild) ([]id.Event, error) {
	events, err := queryAll(tx, oneField[id.Event],
		"SELECT id FROM events WHERE guild_id = $1 AND stage = 'finished' AND finish = 0 ORDER BY id", guild)
	if err != nil {
		return nil, err
	}
	if err := tx.exec("UPDATE events SET finish = finish + $2 WHERE guild_id = $1 AND finish > 0", guild, len(events)); err != nil {
		return nil, err
	}
	for n, event := range events {
		if err := tx.exec("UPDATE events SET finish = $1 WHERE id = $2", n+1, event); err != nil {
			return nil, err
		}
	}
	return events, nil
}

// SeasonNames lists the seasons whose names contain the text, the latest used first.
func (tx *Tx) SeasonNames(guild id.Guild, containing string, limit int) ([]string, error) {
	return queryAll(tx, oneField[string], `SELECT min(season) FROM events WHERE guild_id = $1 AND season_key <> ''
		AND ($2 = '' OR replace(season_key, $2, '') <> season_key)
			GROUP BY season_key ORDER BY max(id) DESC LIMIT $3`, guild, nameKey(containing), limit)
}

// SeasonNamed finds a season, whatever the letter case, without its table.
func (tx *Tx) SeasonNamed(guild id.Guild, name string) (model.Season, error) {
	return queryOne(tx, func(s *model.Season) fields { return fields{&s.Event, &s.Name, &s.Finished} },
		`SELECT min(id), min(season), count(nullif(finish, 0)) FROM events WHERE guild_id = $1 AND season_key = $2 AND season_key <> ''
		GROUP BY season_key`, guild, nameKey(name))
}

// SeasonPlacings lists the placings of all of a season's events, and names their players.
func (tx *Tx) SeasonPlacings(guild id.Guild, name string) ([]tournament.Placing, model.People, error) {
	const inSeason = "FROM placings WHERE event_id IN (SELECT id FROM events WHERE guild_id = $1 AND season_key = $2)"
	placings, err := queryAll(tx, placingFields, "SELECT player, points, medal "+inSeason, guild, nameKey(name))
	if err != nil {
		return nil, nil, err
	}
	people, err := tx.people("id IN (SELECT player "+inSeason+")", guild, nameKey(name))
	return placings, people, err
}
