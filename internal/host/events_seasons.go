package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Season returns a season's table: that of the event if ref has an ID, or else the season of that name.
func (svc EventService) Season(ctx context.Context, guild id.Guild, ref EventRef) (model.Season, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Season, error) {
		if ref.ID == 0 {
			return loadSeason(tx, guild, ref.Name)
		}
		e, err := eventOutline(tx, guild, ref.ID)
		if err != nil {
			return model.Season{}, ifNotFound(err, model.ErrNoEvent)
		}
		return loadSeason(tx, guild, e.Schedule.Season)
	})
}

func loadSeason(tx *store.Tx, guild id.Guild, name string) (model.Season, error) {
	season, err := tx.SeasonNamed(guild, name)
	if err != nil {
		return model.Season{}, ifNotFound(err, model.EventError{Name: name, Err: model.ErrUnknownSeason})
	}
	placings, people, err := tx.SeasonPlacings(guild, season.Name)
	if err != nil {
		return model.Season{}, err
	}
	season.Table = tournament.SeasonTable(placings)
	season.People = people
	return season, nil
}

// SeasonNames lists a server's latest seasons whose names contain the text.
func (svc EventService) SeasonNames(ctx context.Context, guild id.Guild, containing string, limit int) ([]string, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]string, error) { return tx.SeasonNames(guild, containing, limit) })
}

// titleHolders returns who should have a champion's role.
func (w *work) titleHolders(role id.Role) ([]game.PlayerID, error) {
	podiums, err := w.tx.PodiumsForRole(w.guild, role)
	return tournament.TitleHolders(podiums), err
}
