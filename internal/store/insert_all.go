package store

import (
	"slices"
	"strings"
)

// manyRows is how many new rows make PostgreSQL's plans slow, if it still takes the table for empty.
const manyRows = 250

// insertAll adds rows in full batches, and then the rest one by one. That takes
// only two statements, which matters because each is kept prepared.
func (tx *Tx) insertAll(table, names, onConflict string, rows []fields) error {
	rowsAtOnce := tx.raw.rowsAtOnce()
	batched := len(rows) - len(rows)%rowsAtOnce
	insertBatch := insertMany(table, names, rowsAtOnce) + onConflict
	for batch := range slices.Chunk(rows[:batched], rowsAtOnce) {
		if err := tx.exec(insertBatch, slices.Concat(batch...)...); err != nil {
			return err
		}
	}
	insertOne := insert(table, names) + onConflict
	for _, row := range rows[batched:] {
		if err := tx.exec(insertOne, row...); err != nil {
			return err
		}
	}
	if len(rows) < manyRows {
		return nil
	}
	return markUnavailable(tx.raw.noteGrowth(table))
}

func insertMany(table, names string, rows int) string {
	width := countColumns(names)
	tuples := make([]string, rows)
	for n := range tuples {
		tuples[n] = "(" + placeholdersFrom(n*width+1, width) + ")"
	}
	return "INSERT INTO " + table + " (" + names + ") VALUES " + strings.Join(tuples, ", ")
}
