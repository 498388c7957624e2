package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
)

// keepTemporaryFilesBeside has SQLite put its temporary files in the database's
// folder, which is where the operator has chosen to keep members' data. The
// setting holds for the whole process.
func keepTemporaryFilesBeside(ctx context.Context, db *sql.DB, path string) error {
	file, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	folder := strings.ReplaceAll(filepath.Dir(file), "'", "''") // A pragma takes no parameters.
	_, err = db.ExecContext(ctx, "PRAGMA temp_store_directory = '"+folder+"'")
	return err
}

// temporaryCopy copies a database into one of SQLite's temporary ones. Such a
// file has no name, so the system frees it however the program ends.
func temporaryCopy(ctx context.Context, original *sql.DB) (*sql.DB, error) {
	conn, err := original.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Close()

	var copied driver.Conn
	err = conn.Raw(func(raw any) (err error) {
		copied, err = copyPages(ctx, raw.(backupSource))
		return err
	})
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(&onlyConnection{copied})
	db.SetMaxOpenConns(1)
	return db, nil
}

type backupSource interface {
	NewBackup(target string) (*sqlite.Backup, error)
}

func copyPages(ctx context.Context, source backupSource) (driver.Conn, error) {
	const temporary, pagesAtOnce = "", 1000
	backup, err := source.NewBackup(temporary)
	if err != nil {
		return nil, err
	}
	for {
		more, err := backup.Step(pagesAtOnce)
		if err := errors.Join(err, ctx.Err()); err != nil {
			_ = backup.Finish() // It would only repeat the error.
			return nil, err
		}
		if !more {
			return backup.Commit()
		}
	}
}

// An onlyConnection gives database/sql the one connection that a temporary database has.
type onlyConnection struct{ conn driver.Conn }

func (c *onlyConnection) Connect(context.Context) (driver.Conn, error) {
	conn := c.conn
	if conn == nil {
		return nil, errors.New("the temporary copy was closed")
	}
	c.conn = nil
	return conn, nil
}

func (*onlyConnection) Driver() driver.Driver { return &sqlite.Driver{} }
