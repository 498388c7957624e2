package store

import (
	"slices"
	"strconv"
	"strings"
)

// rowsAtOnce spares PostgreSQL round trips. More would slow SQLite's driver,
// which searches all arguments for each.
const rowsAtOnce = 16

// manyRows is where a plan that is made for none begins to cost.
const manyRows = 250

// insertAll uses two statements only, as each is kept prepared.
func (tx *Tx) insertAll(table, names, orElse string, rows []fields) (err error) {
	many := len(rows) >= manyRows
	for _, size := range []int{rowsAtOnce, 1} {
		tuples, width := make([]string, size), strings.Count(names, ",")+1
		for n := range tuples {
			cells := make([]string, width)
			for i := range cells {
				cells[i] = "$" + strconv.Itoa(n*width+i+1)
			}
			tuples[n] = "(" + strings.Join(cells, ", ") + ")"
		}
		query := "INSERT INTO " + table + " (" + names + ") VALUES " + strings.Join(tuples, ", ") + orElse
		for ; len(rows) >= size && err == nil; rows = rows[size:] {
			err = tx.exec(query, slices.Concat(rows[:size]...)...)
		}
	}
	if many && err == nil {
		err = markUnavailable(tx.raw.noteGrowth(table))
	}
	return err
}
