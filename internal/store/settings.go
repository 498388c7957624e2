package store

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func settingsFields(s *model.Settings) fields {
	return fields{&s.Language, &s.Zone, &s.Clock, variantName{&s.Variant}}
}

// Settings returns a server's settings: the defaults, if it has stored nothing.
func (tx *Tx) Settings(guild id.Guild) (model.Settings, error) {
	return queryOrZero(tx, settingsFields, "SELECT language, timezone, clock, variant FROM guilds WHERE guild_id = $1", guild)
}

// SaveSettings stores the settings of a server that is stored.
func (tx *Tx) SaveSettings(guild id.Guild, s model.Settings) error {
	return tx.exec("UPDATE guilds SET language = $1, timezone = $2, clock = $3, variant = $4 WHERE guild_id = $5",
		append(settingsFields(&s), guild)...)
}
