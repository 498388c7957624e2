package store

import (
	"slices"
	"strconv"
	"strings"
)

// rowsAtOnce spares PostgreSQL round trips. More would slow SQLite's driver,
// which searches all arguments for each.
const rowsAtOnce = 16

// insertAll uses two statements only, as each is kept prepared.
func (tx *Tx) insertAll(table, names, orElse string, rows []columns) (err error) {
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
	return err
}
