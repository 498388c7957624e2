package store

import (
	"context"
	"errors"
	"time"
)

const scrubRetry = 5 * time.Second

var errStillRead = errors.New("a reader, such as a backup, still holds SQLite's log")

func (t sqliteTx) erased() { t.group.erased = true }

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
