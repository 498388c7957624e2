package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

const (
	sqliteReaders     = 12
	sqliteIdleReaders = 4

	// The address applies these to every connection of the pool.
	sqlitePragmas = "_pragma=busy_timeout(500)&_pragma=synchronous(FULL)&_pragma=secure_delete(ON)"
	foreignKeys   = "_pragma=foreign_keys(ON)"
)

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// The driver would blame a missing folder on memory, and let others read the file.
	if file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return nil, errors.Unwrap(err)
	}
	if err := migrateSQLite(ctx, path, migrationsOf("sqlite")); err != nil {
		return nil, err
	}
	db, err := connectSQLite(path, foreignKeys)
	if err != nil {
		return nil, err
	}
	engine := &sqliteWriter{db: db, turn: make(chan struct{}, 1), statements: map[string]*sql.Stmt{}}
	_, err = db.ExecContext(ctx, "PRAGMA journal_mode = WAL") // Kept in the file, so only after it is known to be ours.
	if err == nil {
		err = keepTemporaryFilesBeside(ctx, db, path)
	}
	if err == nil {
		engine.conn, err = db.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	_ = engine.checkpoint() // A crash may have come between an erasure and its checkpoint.
	engine.sqliteFiles, err = watchFiles(path)
	if err != nil {
		return nil, errors.Join(err, engine.close())
	}
	return &Store{db, engine}, nil
}

func connectSQLite(path, options string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+"?mode=rw&"+sqlitePragmas+"&"+options)
	if err == nil {
		db.SetMaxOpenConns(1 + sqliteReaders)
		db.SetMaxIdleConns(sqliteIdleReaders)
	}
	return db, err
}

func sqliteConstraint(err error) bool {
	failure, ok := errors.AsType[*driver.Error](err)
	return ok && failure.Code()&0xFF == codes.SQLITE_CONSTRAINT // The other bits say which kind.
}
