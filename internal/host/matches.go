package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// MatchService starts, plays and ends matches, and looks them up.
//
// A move is stored together with the computer's reply. The transaction that
// ends a game also rates it, and starts the series' next game or records the
// result in its tournament. A refusal that concerns a match is a
// [model.MatchError], which carries that match as it stands.
type MatchService struct{ host *Host }

// Find returns one of a server's matches, or fails with [model.ErrUnknownMatch].
func (svc MatchService) Find(ctx context.Context, guild id.Guild, match id.Match) (model.Match, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Match, error) { return matchByID(tx, guild, match) })
}

func matchByID(tx *store.Tx, guild id.Guild, match id.Match) (model.Match, error) {
	m, err := tx.Match(guild, match)
	return m, ifNotFound(err, model.ErrUnknownMatch)
}

// betweenPeople reports whether both seats are taken, and neither by the computer.
func betweenPeople(m model.Match) bool { return m.O != game.Nobody && m.Computer == game.Empty }
