package store

import (
	"fmt"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// savedPart is what SaveMatch compares, to write no more than has changed.
type savedPart struct {
	moves   int
	o       game.PlayerID
	channel id.Channel
	started time.Time
}

func (tx *Tx) markSaved(m *model.Match) {
	if tx.saved == nil {
		tx.saved = map[id.Match]savedPart{}
	}
	tx.saved[m.ID] = savedPart{len(m.Moves), m.O, m.Channel, m.Started}
}

const matchColumns = `guild_id, channel_id, parent_id, message_id, rematch_of, event_id, pairing,
	x, o, challenger, computer, level, clock, variant, best_of,
		series_x, series_o, series_draws, started_at, deadline, locale, without_bot, in_arena,
	waiting_since, called, answered_late, practice, given_moves`

func matchFields(m *model.Match) fields {
	return fields{
		&m.Guild, &m.Channel, &m.Parent, &m.Message, &m.RematchOf, &m.Event, &m.Pairing,
		&m.X, &m.O, &m.Challenger, &m.Computer, &m.Level, &m.Clock, variantName{&m.Variant}, &m.BestOf,
		&m.Series.X, &m.Series.O, &m.Series.Draws, millis{&m.Started}, millis{&m.Deadline}, &m.Locale, &m.StartedWithoutBot, &m.InArena,
		millis{&m.WaitingSince}, &m.Called, &m.AnsweredLate, &m.Practice, &m.Given,
	}
}

const resultColumns = "ending, winner, ended_at, x_before, x_after, x_provisional, o_before, o_after, o_provisional, review_owed"

func resultFields(m *model.Match) fields {
	return fields{
		&m.Ending, &m.Winner, millis{&m.Ended},
		&m.XRating.Before, &m.XRating.After, &m.XRating.Provisional,
		&m.ORating.Before, &m.ORating.After, &m.ORating.Provisional, &m.ReviewOwed,
	}
}

var addMatch = insert("matches", matchColumns) + " RETURNING id"

var saveResult = "UPDATE matches SET (" + resultColumns + ") = (" + placeholders(resultColumns) + ") WHERE id = $11"

// AddMatch stores a match that has just started and gives it its ID.
func (tx *Tx) AddMatch(m *model.Match) (err error) {
	m.ID, err = queryOne(tx, oneField[id.Match], addMatch, matchFields(m)...)
	if err != nil {
		return err
	}
	if err := tx.loadPlayerNames(m); err != nil {
		return err
	}
	return tx.addMoves(m)
}

// SaveMatch stores what has changed since this transaction loaded or added the match.
func (tx *Tx) SaveMatch(m *model.Match) error {
	saved := tx.saved[m.ID]
	err := tx.exec(`UPDATE matches SET deadline = $1, excused = $2, waiting_since = $3, called = $4, answered_late = $5 WHERE id = $6`,
		millis{&m.Deadline}, m.ExtraTime, millis{&m.WaitingSince}, m.Called, m.AnsweredLate, m.ID)
	if err != nil {
		return err
	}
	if m.Channel != saved.channel || !m.Started.Equal(saved.started) {
		err := tx.exec("UPDATE matches SET channel_id = $1, started_at = $2 WHERE id = $3", m.Channel, millis{&m.Started}, m.ID)
		if err != nil {
			return err
		}
	}
	if m.O != saved.o {
		if err := tx.saveOpponent(m); err != nil {
			return err
		}
	}
	if m.Over() {
		if err := tx.exec(saveResult, append(resultFields(m), m.ID)...); err != nil {
			return err
		}
	}
	return tx.addMoves(m)
}

// saveOpponent stores who has taken an open seat.
func (tx *Tx) saveOpponent(m *model.Match) error {
	err := tx.exec("UPDATE matches SET o = $1, computer = $2, level = $3 WHERE id = $4", m.O, m.Computer, m.Level, m.ID)
	if err != nil {
		return err
	}
	return tx.loadPlayerNames(m)
}

func (tx *Tx) loadPlayerNames(m *model.Match) (err error) {
	m.People, err = tx.people("id IN ($2, $3)", m.Guild, m.X, m.O)
	return err
}

func (tx *Tx) addMoves(m *model.Match) error {
	for n := tx.saved[m.ID].moves; n < len(m.Moves); n++ {
		err := tx.exec("INSERT INTO moves (match_id, number, square, made_at) VALUES ($1, $2, $3, $4)",
			m.ID, n+1, m.Moves[n].Square.Index(), millis{&m.Moves[n].At})
		if err != nil {
			return err
		}
	}
	tx.markSaved(m)
	return nil
}

// selectMatches brings the players' names along, which spares every move a query.
const selectMatches = "SELECT " + matchColumns + ", " + resultColumns + `, id, excused, shown,
	coalesce(x_id, 0), coalesce(x_name, ''), coalesce(x_username, ''),
	coalesce(o_id, 0), coalesce(o_name, ''), coalesce(o_username, '')
	FROM matches
	LEFT JOIN (SELECT guild_id AS x_guild, id AS x_id, name AS x_name, username AS x_username FROM members) AS xs
		ON x_guild = guild_id AND x_id = x
	LEFT JOIN (SELECT guild_id AS o_guild, id AS o_id, name AS o_name, username AS o_username FROM members) AS os
		ON o_guild = guild_id AND o_id = o
	WHERE `

// A matchRow is a row of selectMatches. A player whose name is not stored is left zero.
type matchRow struct {
	model.Match
	x, o model.Person
}

func matchRowFields(r *matchRow) fields {
	return slices.Concat(
		matchFields(&r.Match), resultFields(&r.Match), fields{&r.ID, &r.ExtraTime, &r.Shown},
		personFields(&r.x), personFields(&r.o),
	)
}

func (tx *Tx) matches(where string, args ...any) ([]model.Match, error) {
	rows, err := queryAll(tx, matchRowFields, selectMatches+where, args...)
	if err != nil {
		return nil, err
	}
	found := make([]model.Match, 0, len(rows))
	for _, row := range rows {
		m := row.Match
		named := slices.DeleteFunc([]model.Person{row.x, row.o}, func(p model.Person) bool { return p.ID == game.Nobody })
		m.People = model.NewPeople(named...)
		m.Moves, err = tx.moves(m.ID, m.Variant)
		if err != nil {
			return nil, err
		}
		tx.markSaved(&m)
		found = append(found, m)
	}
	return found, nil
}

// moves loads a match's moves. A square is stored by its index on the variant's board.
func (tx *Tx) moves(match id.Match, variant game.Variant) ([]game.Move, error) {
	type row struct {
		index int
		at    time.Time
	}
	rows, err := queryAll(tx, func(r *row) fields { return fields{&r.index, millis{&r.at}} },
		"SELECT square, made_at FROM moves WHERE match_id = $1 ORDER BY number", match)
	if err != nil {
		return nil, err
	}
	var moves []game.Move
	for _, r := range rows {
		square, err := variant.SquareAt(r.index)
		if err != nil {
			return nil, fmt.Errorf("match %d: %w", match, err)
		}
		moves = append(moves, game.Move{Square: square, At: r.at})
	}
	return moves, nil
}

// NoteShown stores how many of a match's moves its channel has seen, and its newest
// board. It only raises these columns, so it needs no turn on the server.
func (tx *Tx) NoteShown(match id.Match, moves int, board id.Message) error {
	return tx.exec(`UPDATE matches SET shown = CASE WHEN shown < $1 THEN $1 ELSE shown END,
		message_id = CASE WHEN message_id < $2 THEN $2 ELSE message_id END WHERE id = $3`, moves, board, match)
}

// ClearShown forgets that a match has been shown.
func (tx *Tx) ClearShown(match id.Match) error {
	return tx.exec("UPDATE matches SET shown = 0, message_id = 0 WHERE id = $1", match)
}
