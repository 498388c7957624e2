package store

import (
	"tictactoe/game"
	"tictactoe/game/rating"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const scoreColumns = "rating, deviation, volatility, wins, draws, losses, latest, streak, moves, mistakes"

func ofScore(m *model.Member) columns {
	return columns{
		&m.Rating.Value, &m.Rating.Deviation, &m.Rating.Volatility,
		&m.Record.Wins, &m.Record.Draws, &m.Record.Losses, &m.Record.Latest, &m.Record.Streak, &m.Record.Moves, &m.Record.Mistakes,
	}
}

func (tx *Tx) members(where string, args ...any) ([]model.Member, error) {
	return all(tx, func(m *model.Member) columns { return append(ofScore(m), &m.ID, &m.Name, &m.Username) },
		"SELECT "+scoreColumns+", id, name, username FROM members WHERE guild_id = $1 AND "+where, args...)
}

// Meet stores a person's names, and a newcomer's rating if they are new.
func (tx *Tx) Meet(guild id.Guild, p model.Person, newcomer rating.Rating) error {
	return tx.exec(`INSERT INTO members (guild_id, id, name, username, rating, deviation, volatility) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (guild_id, id) DO UPDATE SET name = $3, username = $4 WHERE members.name <> $3 OR members.username <> $4`,
		guild, p.ID, p.Name, p.Username, newcomer.Value, newcomer.Deviation, newcomer.Volatility)
}

// Member finds a member whom the server has met.
func (tx *Tx) Member(guild id.Guild, member game.PlayerID) (model.Member, error) {
	return first(tx.members("id = $2", guild, member))
}

// SaveMember stores a member's rating and record.
func (tx *Tx) SaveMember(guild id.Guild, m model.Member) error {
	return tx.exec("UPDATE members SET ("+scoreColumns+") = ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) WHERE guild_id = $11 AND id = $12",
		append(ofScore(&m), guild, m.ID)...)
}

// Leaders lists the members who have played, from the highest rating.
func (tx *Tx) Leaders(guild id.Guild, skip, limit int) ([]model.Member, error) {
	// The inner query skips along the index without reading the rows.
	return tx.members(`id IN (SELECT id FROM members WHERE guild_id = $1 AND latest <> '' ORDER BY rating DESC, id LIMIT $2 OFFSET $3)
		ORDER BY rating DESC, id`, guild, limit, skip)
}

// CountRated counts the members who have played and are rated above the value.
func (tx *Tx) CountRated(guild id.Guild, above float64) (int, error) {
	return first(all(tx, value[int], "SELECT count(*) FROM members WHERE guild_id = $1 AND latest <> '' AND rating > $2", guild, above))
}

func (tx *Tx) people(where string, args ...any) (model.People, error) {
	persons, err := all(tx, func(p *model.Person) columns { return columns{&p.ID, &p.Name, &p.Username} },
		"SELECT id, name, username FROM members WHERE guild_id = $1 AND "+where, args...)
	return model.Gather(persons...), err
}

// Pair names two players, as far as the server has met them.
func (tx *Tx) Pair(guild id.Guild, a, b game.PlayerID) (model.People, error) {
	return tx.people("id IN ($2, $3)", guild, a, b)
}
