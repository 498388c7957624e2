package store

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// pairHash stands for two members of a place, in either order, without naming them.
func pairHash(guild id.Guild, a, b game.PlayerID) int64 {
	sum := sha256.Sum256(fmt.Append(nil, guild, min(a, b), max(a, b)))
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// KeepRatedCount lets RatedBetween go on counting the recent rated matches of
// a member who is about to be erased. It keeps only a hash of each pair.
func (tx *Tx) KeepRatedCount(guild id.Guild, member game.PlayerID, since time.Time) error {
	type rated struct {
		x, o  game.PlayerID
		ended int64
	}
	const recent = `SELECT x, o, ended_at FROM matches
		WHERE guild_id = $1 AND ended_at > $3 AND x_after <> 0 AND o_after <> 0`
	games, err := queryAll(tx, func(r *rated) fields { return fields{&r.x, &r.o, &r.ended} },
		recent+" AND x = $2 UNION ALL "+recent+" AND o = $2", guild, member, millis{&since})
	if err != nil {
		return err
	}
	for _, g := range games {
		err := tx.exec(insert("erased_games", "guild_id, pair, ended_at"), guild, pairHash(guild, g.x, g.o), g.ended)
		if err != nil {
			return err
		}
	}
	return nil
}

// DropErasedGames forgets what KeepRatedCount kept of the games that ended at or before the given time.
func (tx *Tx) DropErasedGames(limit time.Time) error {
	dropped, err := tx.execCount("DELETE FROM erased_games WHERE ended_at <= $1", millis{&limit})
	if dropped > 0 {
		tx.raw.noteErasure()
	}
	return err
}
