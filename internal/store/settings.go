package store

import (
	"cmp"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Settings returns a server's settings: the defaults, if it has stored nothing.
func (tx *Tx) Settings(guild id.Guild) (model.Settings, error) {
	type row struct {
		model.Settings
		variant string
	}
	found, err := all(tx, func(r *row) columns { return columns{&r.Language, &r.Zone, &r.Clock, &r.variant} },
		"SELECT language, timezone, clock, variant FROM guilds WHERE guild_id = $1", guild)
	r := cmp.Or(found...)
	if len(found) > 0 {
		err = r.Variant.UnmarshalText([]byte(r.variant))
	}
	return r.Settings, err
}

// SaveSettings stores the settings of a server that has been met.
func (tx *Tx) SaveSettings(guild id.Guild, s model.Settings) error {
	return tx.exec("UPDATE guilds SET language = $2, timezone = $3, clock = $4, variant = $5 WHERE guild_id = $1",
		guild, s.Language, s.Zone, s.Clock, s.Variant.String())
}
