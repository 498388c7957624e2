package host

import (
	"context"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// ServerService keeps each server's settings, and follows what Discord reports
// about it: the bot's coming and going, and channels that are deleted or locked.
// Nothing that it follows makes anybody lose a game.
type ServerService struct {
	host      *Host
	languages *languageCache
}

// Settings reads a server's settings.
func (svc ServerService) Settings(ctx context.Context, guild id.Guild) (model.Settings, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Settings, error) { return tx.Settings(guild) })
}

// Configure changes a server's settings, and returns them all. If edit fails, none changes.
func (svc ServerService) Configure(
	ctx context.Context, call Call, edit func(*model.Settings) error,
) (model.Settings, error) {
	settings, err := change(ctx, svc.host, call, func(w *work) (model.Settings, error) {
		settings, err := w.tx.Settings(w.guild)
		if err != nil {
			return settings, err
		}
		if err := edit(&settings); err != nil {
			return settings, err
		}
		if err := w.saveNames(call); err != nil {
			return settings, err
		}
		return settings, w.tx.SaveSettings(w.guild, settings)
	})
	if err != nil {
		return settings, err
	}
	svc.languages.changed(call.Guild, settings.Language)
	return settings, nil
}

// Language returns the language that a server has set, if any. It seldom reads the database, and never fails.
func (svc ServerService) Language(ctx context.Context, guild id.Guild) string {
	return svc.languages.of(guild, svc.host.now(), func() (string, error) {
		s, err := svc.Settings(ctx, guild)
		return s.Language, err
	})
}
