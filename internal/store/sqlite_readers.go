package store

import (
	"context"
	"database/sql"
	"sync"
)

// A sqliteReaderPool begins snapshots, and keeps their queries prepared.
// Compiling one of our queries costs SQLite several times as much as running it.
type sqliteReaderPool struct {
	db      *sql.DB
	queries sync.Map // From a query's text to its *sql.Stmt.
}

type sqliteSnapshot struct {
	*pooledTx
	pool       *sqliteReaderPool
	unprepared map[string]bool
}

func (p *sqliteReaderPool) read(ctx context.Context) (transaction, error) {
	t, err := beginSnapshot(ctx, p.db)
	return sqliteSnapshot{pooledTx: t, pool: p, unprepared: map[string]bool{}}, err
}

func (t sqliteSnapshot) query(query string, args ...any) (*sql.Rows, error) {
	statement, found := t.pool.queries.Load(query)
	if !found {
		t.unprepared[query] = true
		return t.pooledTx.query(query, args...)
	}
	return t.StmtContext(t.ctx, statement.(*sql.Stmt)).QueryContext(t.ctx, args...)
}

// end also prepares the queries that were new. That takes a connection, so readers
// that did it while holding their own could all end up waiting for each other.
func (t sqliteSnapshot) end(keep bool) error {
	err := t.pooledTx.end(keep)
	for query := range t.unprepared {
		if t.pool.prepare(query) != nil {
			break // The query's next use will try again.
		}
	}
	return err
}

func (p *sqliteReaderPool) prepare(query string) error {
	ctx, cancel := context.WithTimeout(context.Background(), queueLimit)
	defer cancel()
	statement, err := p.db.PrepareContext(ctx, query)
	if err != nil {
		return err
	}
	if _, alreadyKept := p.queries.LoadOrStore(query, statement); alreadyKept {
		return statement.Close()
	}
	return nil
}
