package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"time"
)

const scrubRetry = 5 * time.Second

var errStillRead = errors.New("a reader, such as a backup, still holds SQLite's log")

func (t sqliteTx) erased() { t.group.erased = true }

// wipeGaps zeroes the unused middle of each page of names. secure_delete wipes
// a row where it stands, but not a copy that stayed there when the row was moved
// to another page. VACUUM would, at the price of rewriting the whole database.
func (w *sqliteWriter) wipeGaps() error {
	tx := &Tx{t: sqliteTx{sqliteWriter: w}}
	numbers, err := all(tx, value[int], "SELECT pageno FROM dbstat WHERE name IN ('members', 'sheets', 'former_names') AND pagetype <> 'overflow'")
	if err != nil {
		return err
	}
	for _, number := range numbers {
		page, err := first(all(tx, value[[]byte], "SELECT data FROM sqlite_dbpage WHERE pgno = $1", number))
		if err != nil {
			return err
		}
		if gap := gapOf(page); bytes.Count(gap, []byte{0}) < len(gap) {
			clear(gap)
			if err := tx.exec("UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1", number, page); err != nil {
				return err
			}
		}
	}
	return nil
}

// gapOf returns what lies between a B-tree page's cell pointers and its cells,
// which SQLite's file format calls the unallocated region.
func gapOf(page []byte) []byte {
	const leafFlag, leafHeader, interiorHeader = 8, 8, 12
	header := interiorHeader
	if page[0]&leafFlag != 0 {
		header = leafHeader
	}
	cells, content := int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	return page[header+2*cells : cmp.Or(content, len(page))]
}

// emptyLog moves the log into the database and cuts it to nothing, since both
// hold pages as they were before an erasure. If it cannot, it tries again later.
func (w *sqliteWriter) emptyLog() error {
	var busy, pages, moved int
	err := w.conn.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &pages, &moved)
	if err == nil && busy != 0 {
		err = errStillRead
	}
	if err != nil {
		w.retry.Reset(scrubRetry)
	} else {
		w.retry.Stop()
	}
	return err
}

// scrubAgain comes back even if it got no turn.
func (w *sqliteWriter) scrubAgain() {
	if err := w.scrub(context.Background()); err != nil && !w.closed.Load() {
		w.retry.Reset(scrubRetry)
	}
}

func (w *sqliteWriter) scrub(ctx context.Context) error {
	t, err := w.begin(ctx)
	if err != nil {
		return err
	}
	t.erased()
	if err := t.end(true); err != nil {
		return err
	}
	return t.group.unscrubbed
}
