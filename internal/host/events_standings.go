package host

import (
	"context"

	"github.com/jellydator/ttlcache/v3"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// A Table is an event's standings. Its rows may be shared, and must not be changed.
type Table struct {
	Event model.Event // It may be an excerpt, with the names of only the rows that are shown.
	Rows  []tournament.Standing
}

// A RowPicker picks the rows of a table that will be shown.
type RowPicker func([]tournament.Standing) []tournament.Standing

// An unpaired event of up to so many results is quick to load whole.
const fewResults = 200

// A tableCache holds the standings of a few long unpaired events. Each is used only
// while the database is at its version, so it is never stale, whichever process writes.
type tableCache = ttlcache.Cache[id.Event, cachedTable]

type cachedTable struct {
	version store.ResultsVersion
	rows    []tournament.Standing
}

func newTableCache() *tableCache {
	return ttlcache.New(ttlcache.WithCapacity[id.Event, cachedTable](4)) // A table can have 20,000 rows.
}

// Table derives an event's standings.
func (svc EventService) Table(ctx context.Context, call Call, ref EventRef, shown RowPicker) (Table, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (Table, error) {
		e, err := findEvent(tx, call, ref, eventOutline)
		if err != nil {
			return Table{}, err
		}
		if isLongList(e) {
			return svc.longTable(tx, e, shown)
		}
		if !e.IsArena() {
			e, err = wholeEvent(tx, e.Guild, e.ID)
			if err != nil {
				return Table{}, err
			}
		}
		return Table{e, e.Standings()}, nil
	})
}

// isLongList reports whether an event, or its excerpt, is unpaired and has more than a few results.
func isLongList(e model.Event) bool {
	return !e.Format.HasRoster() && len(e.Pairings) > 0 && e.Pairings[len(e.Pairings)-1].Number > fewResults
}

func (svc EventService) longTable(tx *store.Tx, e model.Event, shown RowPicker) (Table, error) {
	rows, err := svc.cachedStandings(tx, e)
	if err != nil {
		return Table{}, err
	}
	var players []game.PlayerID
	for _, row := range shown(rows) {
		players = append(players, row.Player)
	}
	e.People, err = tx.NamesOf(e, players)
	return Table{e, rows}, err
}

func (svc EventService) cachedStandings(tx *store.Tx, e model.Event) ([]tournament.Standing, error) {
	version, err := tx.ResultsVersion(e.ID)
	if err != nil {
		return nil, err
	}
	if cached := svc.host.tables.Get(e.ID); cached != nil && cached.Value().version == version {
		return cached.Value().rows, nil
	}
	whole, err := wholeEvent(tx, e.Guild, e.ID)
	if err != nil {
		return nil, err
	}
	rows := whole.Standings()
	svc.host.tables.Set(e.ID, cachedTable{version, rows}, ttlcache.NoTTL)
	return rows, nil
}

// FindOpponents returns an event with at least its latest pairings, up to the limit.
// Of a long unpaired event, they say only who met whom.
func (svc EventService) FindOpponents(ctx context.Context, call Call, ref EventRef, limit int) (model.Event, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Event, error) {
		e, err := findEvent(tx, call, ref, eventOutline)
		if err != nil {
			return e, err
		}
		if !isLongList(e) {
			return wholeEvent(tx, e.Guild, e.ID)
		}
		err = tx.LatestOpponents(&e, limit)
		return e, err
	})
}
