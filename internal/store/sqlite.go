package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"tictactoe/internal/id"
)

const (
	sqliteReaders = 4
	// The address applies these to every connection of the pool.
	sqlitePragmas = "_pragma=busy_timeout(500)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)"
)

// sqlite allows one writer, so all writes queue here for one connection, whose
// page cache and prepared statements then stay warm. It is its own transaction.
type sqlite struct {
	turn       chan struct{}
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	committed  bool
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// The driver would blame a missing folder on memory, and let others read the file.
	if file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return nil, errors.Unwrap(err)
	}
	db, err := connectSQLite(path)
	if err != nil {
		return nil, err
	}
	engine := &sqlite{turn: make(chan struct{}, 1), statements: map[string]*sql.Stmt{}}
	if err = migrate(ctx, db, goose.DialectSQLite3, "sqlite"); err == nil {
		_, err = db.ExecContext(ctx, "PRAGMA journal_mode = WAL") // Kept in the file, so only after it is known to be ours.
	}
	if err == nil {
		engine.conn, err = db.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db, engine}, nil
}

func connectSQLite(path string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+"?mode=rw&"+sqlitePragmas)
	if err == nil {
		db.SetMaxOpenConns(1 + sqliteReaders)
		db.SetMaxIdleConns(sqliteReaders)
	}
	return db, err
}

func (s *sqlite) write(ctx context.Context, _ id.Guild) (transaction, error) {
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(queueLimit):
		return nil, errNoTurn
	}
	s.committed = false
	if _, err := s.exec("BEGIN IMMEDIATE"); err != nil {
		<-s.turn
		return nil, err
	}
	return s, nil
}

func (s *sqlite) prepared(query string) (statement *sql.Stmt, err error) {
	if statement = s.statements[query]; statement == nil {
		if statement, err = s.conn.PrepareContext(context.Background(), query); err == nil {
			s.statements[query] = statement
		}
	}
	return statement, err
}

func (s *sqlite) exec(query string, args ...any) (sql.Result, error) {
	statement, err := s.prepared(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (s *sqlite) query(query string, args ...any) (*sql.Rows, error) {
	statement, err := s.prepared(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (s *sqlite) commit() error {
	_, err := s.exec("COMMIT")
	s.committed = err == nil
	return err
}

func (s *sqlite) end() {
	if !s.committed {
		_, _ = s.exec("ROLLBACK") // After some errors, such as a full disk, SQLite has done it already.
	}
	<-s.turn
}

func (s *sqlite) close() {
	s.turn <- struct{}{}
	defer func() { <-s.turn }()
	for _, statement := range s.statements {
		statement.Close()
	}
	s.conn.Close()
}

func sqliteConstraint(err error) bool {
	failure, ok := errors.AsType[*driver.Error](err)
	return ok && failure.Code()&0xFF == codes.SQLITE_CONSTRAINT // The other bits say which kind.
}
