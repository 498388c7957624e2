package store

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// The queries here read a little of an unpaired event, which may have thousands of results.

// A ResultsVersion changes whenever an unpaired event's standings do. Its results and
// rulings are only ever added, and its players change only by being erased.
type ResultsVersion struct{ LastResult, LastRuling, Erased int }

// ResultsVersion returns the version of an unpaired event.
func (tx *Tx) ResultsVersion(event id.Event) (ResultsVersion, error) {
	return queryOne(tx, func(v *ResultsVersion) fields { return fields{&v.LastResult, &v.LastRuling, &v.Erased} }, `SELECT
		(SELECT coalesce(max(number), 0) FROM pairings WHERE event_id = $1),
		(SELECT coalesce(max(number), 0) FROM rulings WHERE event_id = $1),
		(SELECT count(*) FROM entrants WHERE event_id = $1 AND player < 0)`, event)
}

// NamesOf loads the names of a few of an event's players. A member is told apart from
// a namesake anywhere in the event, so for a member it loads every entrant's name.
func (tx *Tx) NamesOf(e model.Event, players []game.PlayerID) (model.People, error) {
	if len(players) == 0 {
		return model.NewPeople(), nil
	}
	args := []any{e.Guild}
	for _, player := range players {
		if model.KindOf(player) == model.KindMember {
			return tx.people("id IN (SELECT player FROM entrants WHERE event_id = $2)", e.Guild, e.ID)
		}
		args = append(args, player)
	}
	return tx.people("id IN ("+placeholdersFrom(2, len(players))+")", args...)
}

// GuestNames lists the names of an event's guests in the order of entry, without the first few.
func (tx *Tx) GuestNames(e model.Event, skip, limit int) ([]string, error) {
	// Without "+ 0", the database might find all guests by their IDs, and then sort them.
	return queryAll(tx, oneField[string], `SELECT coalesce((SELECT name FROM members WHERE guild_id = $1 AND id = player), '')
		FROM entrants WHERE event_id = $2 AND player + 0 >= $3 ORDER BY number LIMIT $4 OFFSET $5`,
		e.Guild, e.ID, model.FirstGuest, limit, skip)
}

// LatestOpponents replaces the pairings of an excerpt by the event's latest, of which it loads only who met whom.
func (tx *Tx) LatestOpponents(e *model.Event, limit int) (err error) {
	to := e.Pairings[len(e.Pairings)-1].Number
	from := to - limit + 1
	e.Pairings, err = queryAll(tx, func(p *tournament.Pairing) fields { return fields{&p.Number, &p.First, &p.Second} },
		"SELECT number, first_player, second_player FROM pairings WHERE event_id = $1 AND number >= $2 ORDER BY number", e.ID, from)
	if err != nil {
		return err
	}
	return tx.loadPeople(e, from, to)
}
