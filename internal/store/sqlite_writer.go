package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"tictactoe/internal/id"
)

// SQLite allows one writer, so all writes queue for one connection, whose page
// cache and prepared statements then stay warm.
type sqliteWriter struct {
	sqliteFiles
	db *sql.DB

	turn       chan struct{} // Whoever holds it may use the rest.
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	open       *group
	nextVacuum time.Time
}

// A group is the transactions that share one commit, and so one wait for the
// disk. The first begins it, lets those already queued join as savepoints, and
// commits. None of them returns before that.
type group struct {
	done   chan struct{}
	err    error
	erased bool
}

type sqliteTx struct {
	*sqliteWriter
	group *group
	first bool
}

func (w *sqliteWriter) write(ctx context.Context, _ id.Guild) (transaction, error) {
	return w.begin(ctx)
}

func (w *sqliteWriter) takeTurn(ctx context.Context) error {
	select {
	case w.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(queueLimit):
		return errNoTurn
	}
}

func (w *sqliteWriter) endTurn() { <-w.turn }

func (w *sqliteWriter) begin(ctx context.Context) (sqliteTx, error) {
	if err := w.takeTurn(ctx); err != nil {
		return sqliteTx{}, err
	}
	first, begin := w.open == nil, "SAVEPOINT joined"
	if first {
		w.open, begin = &group{done: make(chan struct{})}, "BEGIN IMMEDIATE"
	}
	if err := w.control(begin); err != nil {
		err = cmp.Or(w.check(), err) // SQLite would call a replaced file malformed.
		w.abandon(err)
		w.endTurn()
		return sqliteTx{}, err
	}
	return sqliteTx{w, w.open, first}, nil
}

// grew changes no plan, as SQLite is never asked to count rows.
func (sqliteTx) noteGrowth(string) error { return nil }

func (t sqliteTx) end(keep bool) error {
	switch {
	case !t.first:
		t.release(keep)
	case keep:
		t.letOthersJoin()
		if t.open == t.group {
			t.commit()
		}
	default:
		t.abandon(nil) // Nobody has joined yet.
	}
	t.endTurn()
	<-t.group.done // Even a refusal waits, as it may rest on what the others wrote.
	return t.group.err
}

// letOthersJoin gives up the turn, and takes it again behind all who have come.
func (t sqliteTx) letOthersJoin() {
	t.endTurn()
	t.turn <- struct{}{}
}

// release ends a savepoint. After some errors, such as a full disk, it is gone,
// because SQLite has rolled back the whole group.
func (w *sqliteWriter) release(keep bool) {
	var err error
	if !keep {
		err = w.control("ROLLBACK TO joined")
	}
	if err == nil {
		err = w.control("RELEASE joined")
	}
	if err != nil {
		w.abandon(err)
	}
}

func (w *sqliteWriter) commit() {
	err := w.check()
	if err == nil && w.open.erased {
		err = w.updatePendingErasures(func(count int) int { return count + 1 })
	}
	if err == nil {
		err = w.control("COMMIT")
	}
	if err != nil {
		w.abandon(err)
		return
	}
	if w.open.erased {
		_ = w.checkpoint() // If a reader is in the way, scrub does it later.
	}
	w.settle(nil)
}

func (w *sqliteWriter) abandon(cause error) {
	_ = w.control("ROLLBACK") // SQLite may have done it already.
	w.settle(cause)
}

func (w *sqliteWriter) settle(err error) {
	w.open.err = err
	close(w.open.done)
	w.open = nil
}

func (w *sqliteWriter) control(command string) error {
	statement, err := w.prepared(command)
	if err == nil {
		_, err = statement.Exec()
	}
	return err
}

func (w *sqliteWriter) prepared(query string) (statement *sql.Stmt, err error) {
	if statement = w.statements[query]; statement == nil {
		if statement, err = w.conn.PrepareContext(context.Background(), query); err == nil {
			w.statements[query] = statement
		}
	}
	return statement, err
}

func (t sqliteTx) exec(query string, args ...any) (sql.Result, error) {
	statement, err := t.prepared(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (t sqliteTx) query(query string, args ...any) (*sql.Rows, error) {
	statement, err := t.prepared(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (w *sqliteWriter) close() error {
	w.turn <- struct{}{}
	defer w.endTurn()
	if w.open != nil {
		w.commit()
	}
	for _, statement := range w.statements {
		statement.Close()
	}
	w.conn.Close()
	defer w.file.Close()
	return w.db.Close()
}
