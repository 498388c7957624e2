package store

import (
	"errors"

	"tictactoe/game"
	"tictactoe/game/rating"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const standingColumns = "rating, deviation, volatility, last_rated_at, wins, draws, losses, latest, streak, moves, mistakes"

func standingFields(s *rating.Standing) fields {
	return fields{
		&s.Rating.Value, &s.Rating.Deviation, &s.Rating.Volatility, millis{&s.LastRated},
		&s.Record.Wins, &s.Record.Draws, &s.Record.Losses, &s.Record.Latest, &s.Record.Streak, &s.Record.Moves, &s.Record.Mistakes,
	}
}

// Standing returns a member's rating and record in a variant: a newcomer's, if they have not played it.
func (tx *Tx) Standing(guild id.Guild, member game.PlayerID, v game.Variant) (rating.Standing, error) {
	s, err := queryOne(tx, standingFields,
		"SELECT "+standingColumns+" FROM ratings WHERE guild_id = $1 AND member_id = $2 AND variant = $3", guild, member, v.String())
	if errors.Is(err, ErrNotFound) {
		return rating.Standing{Rating: rating.New()}, nil
	}
	return s, err
}

var saveStanding = upsert("ratings", standingColumns, "guild_id, member_id, variant")

// SaveStanding stores the rating and record of a member whose name is stored.
func (tx *Tx) SaveStanding(guild id.Guild, member game.PlayerID, v game.Variant, s rating.Standing) error {
	return tx.exec(saveStanding, append(standingFields(&s), guild, member, v.String())...)
}

// Leaders lists the members who have played a variant, from the highest rating.
func (tx *Tx) Leaders(guild id.Guild, v game.Variant, skip, limit int) ([]model.Member, error) {
	// The inner query skips along the index without reading the rows.
	return queryAll(tx, func(m *model.Member) fields { return append(standingFields(&m.Standing), personFields(&m.Person)...) }, `
		SELECT `+standingColumns+`, id, name, username
		FROM (SELECT member_id AS leader FROM ratings WHERE guild_id = $1 AND variant = $2
			ORDER BY rating DESC, member_id LIMIT $3 OFFSET $4) AS page
		CROSS JOIN ratings CROSS JOIN members
		WHERE ratings.guild_id = $1 AND member_id = leader AND variant = $2 AND members.guild_id = $1 AND id = leader
		ORDER BY rating DESC, id`, guild, v.String(), limit, skip)
}

// CountRated counts the members who have played a variant and are rated above the value.
func (tx *Tx) CountRated(guild id.Guild, v game.Variant, above float64) (int, error) {
	return queryOne(tx, oneField[int],
		"SELECT count(*) FROM ratings WHERE guild_id = $1 AND variant = $2 AND rating > $3", guild, v.String(), above)
}
