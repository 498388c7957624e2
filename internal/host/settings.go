package host

import (
	"context"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Settings reads a server's settings.
func (h *Host) Settings(ctx context.Context, guild id.Guild) (model.Settings, error) {
	return Read(ctx, h, func(tx *store.Tx) (model.Settings, error) { return tx.Settings(guild) })
}

// Configure changes a server's settings, and returns them all. If edit fails, none changes.
func (h *Host) Configure(ctx context.Context, call Call, edit func(*model.Settings) error) (model.Settings, error) {
	s, err := change(ctx, h, call, func(w *Work) (s model.Settings, err error) {
		if s, err = w.Settings(w.guild); err != nil {
			return s, err
		} else if err := edit(&s); err != nil {
			return s, err
		} else if err := w.meet(call); err != nil {
			return s, err
		}
		return s, w.SaveSettings(w.guild, s)
	})
	if err == nil {
		h.languages.changed(call.Guild, s.Language)
	}
	return s, err
}

// Language returns the language that a server has set, if any. It seldom reads the database, and never fails.
func (h *Host) Language(ctx context.Context, guild id.Guild) string {
	return h.languages.of(guild, h.now(), func() (string, error) {
		s, err := h.Settings(ctx, guild)
		return s.Language, err
	})
}
