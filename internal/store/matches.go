package store

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// A Match is a game and its place in a server.
type Match struct {
	game.Match
	ID        id.Match
	Guild     id.Guild
	Channel   id.Channel // 0 while its thread is being opened.
	Parent    id.Channel // The channel above, if it is played in a thread.
	Message   id.Message // Its latest board, if known.
	Shown     int        // How many of its moves the channel is known to have seen.
	RematchOf id.Match
	Event     id.Event // With Pairing, set for a tournament's game.
	Pairing   int
	Ended     time.Time

	XRating, ORating RatingChange

	saved savedPart
}

// A RatingChange is what a match did to a rating. It is zero if the match was unrated.
type RatingChange struct {
	Before, After float64
	Provisional   bool
}

// savedPart is what SaveMatch compares, to write no more than has changed.
type savedPart struct {
	moves   int
	o       game.PlayerID
	channel id.Channel
	started time.Time
}

func (m *Match) markSaved() { m.saved = savedPart{len(m.Moves), m.O, m.Channel, m.Started} }

const matchColumns = `guild_id, channel_id, parent_id, message_id, rematch_of, event_id, pairing,
	x, o, challenger, computer, level, clock, series_x, series_o, series_draws, started_at, deadline`

func (m *Match) columns() columns {
	return columns{
		&m.Guild, &m.Channel, &m.Parent, &m.Message, &m.RematchOf, &m.Event, &m.Pairing,
		&m.X, &m.O, &m.Challenger, &m.Computer, &m.Level, &m.Clock, &m.Series.X, &m.Series.O, &m.Series.Draws,
		millis{&m.Started}, millis{&m.Deadline},
	}
}

const resultColumns = "ending, winner, ended_at, x_before, x_after, x_provisional, o_before, o_after, o_provisional"

func (m *Match) resultColumns() columns {
	return columns{
		&m.Ending, &m.Winner, millis{&m.Ended},
		&m.XRating.Before, &m.XRating.After, &m.XRating.Provisional,
		&m.ORating.Before, &m.ORating.After, &m.ORating.Provisional,
	}
}

var addMatch = insert("matches", matchColumns) + " RETURNING id"

// AddMatch stores a match that has just started and gives it its ID.
func (tx *Tx) AddMatch(m *Match) (err error) {
	m.ID, err = first(all(tx, value[id.Match], addMatch, m.columns()...))
	if err != nil {
		return err
	}
	return tx.addMoves(m)
}

// SaveMatch stores what has changed since the match was loaded.
func (tx *Tx) SaveMatch(m *Match) error {
	err := tx.exec("UPDATE matches SET deadline = $1, excused = $2 WHERE id = $3", millis{&m.Deadline}, m.Excused, m.ID)
	if err == nil && (m.O != m.saved.o || m.Channel != m.saved.channel || !m.Started.Equal(m.saved.started)) {
		err = tx.exec("UPDATE matches SET o = $1, channel_id = $2, started_at = $3 WHERE id = $4", m.O, m.Channel, millis{&m.Started}, m.ID)
	}
	if err == nil && m.Over() {
		err = tx.exec("UPDATE matches SET ("+resultColumns+") = ($1, $2, $3, $4, $5, $6, $7, $8, $9) WHERE id = $10",
			append(m.resultColumns(), m.ID)...)
	}
	if err != nil {
		return err
	}
	return tx.addMoves(m)
}

func (tx *Tx) addMoves(m *Match) error {
	for n := m.saved.moves; n < len(m.Moves); n++ {
		err := tx.exec("INSERT INTO moves (match_id, number, square, made_at, excused) VALUES ($1, $2, $3, $4, $5)",
			m.ID, n+1, m.Moves[n].Square, millis{&m.Moves[n].At}, m.Moves[n].Excused)
		if err != nil {
			return err
		}
	}
	m.markSaved()
	return nil
}

// A Sighting says that a channel has been shown a match after so many moves.
type Sighting struct {
	Match   id.Match
	Moves   int
	Message id.Message // 0 if it is not known.
}

// NoteSighting stores a sighting, unless a later one came first. Nothing else
// writes these columns, so it needs no turn on the server.
func (tx *Tx) NoteSighting(s Sighting) error {
	return tx.exec("UPDATE matches SET shown = $1, message_id = coalesce(nullif(CAST($2 AS BIGINT), 0), message_id) WHERE id = $3 AND shown <= $1",
		s.Moves, s.Message, s.Match)
}

func (tx *Tx) matches(where string, args ...any) ([]Match, error) {
	found, err := all(tx, func(m *Match) columns {
		return append(append(m.columns(), m.resultColumns()...), &m.ID, &m.Excused, &m.Shown)
	},
		"SELECT "+matchColumns+", "+resultColumns+", id, excused, shown FROM matches WHERE "+where, args...)
	for n := 0; n < len(found) && err == nil; n++ {
		m := &found[n]
		m.Moves, err = all(tx, func(move *game.Move) columns { return columns{&move.Square, millis{&move.At}, &move.Excused} },
			"SELECT square, made_at, excused FROM moves WHERE match_id = $1 ORDER BY number", m.ID)
		m.markSaved()
	}
	return found, err
}
