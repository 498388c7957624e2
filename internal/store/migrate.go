package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
)

//go:embed migrations
var migrations embed.FS

var (
	errTooNew  = errors.New("the database was written by a newer tictactoe: upgrade the program, or restore a backup")
	errOrphans = errors.New("the upgrade was undone, as it would leave rows that refer to nothing")
)

// migrationsOf returns one dialect's folder.
func migrationsOf(dialect string) fs.FS {
	files, _ := fs.Sub(migrations, "migrations/"+dialect) // It fails only on a malformed path.
	return files
}

func migrate(ctx context.Context, db *sql.DB, versions database.Store, files fs.FS) error {
	provider, err := goose.NewProvider(goose.DialectCustom, db, files, goose.WithStore(versions))
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return Format{stored, known}.tooNew()
	}
	_, err = provider.Up(ctx)
	return err
}

// migrateSQLite works with foreign keys off. SQLite changes a column by building
// the table anew, and dropping the old one would delete all that refers to it.
func migrateSQLite(ctx context.Context, path string, files fs.FS) error {
	db, err := connectSQLite(path, "_pragma=foreign_keys(OFF)&_txlock=immediate")
	if err != nil {
		return err
	}
	return errors.Join(migrateOpenSQLite(ctx, db, files), db.Close())
}

// migrateOpenSQLite needs a database whose foreign keys are off.
func migrateOpenSQLite(ctx context.Context, db *sql.DB, files fs.FS) error {
	versions, err := database.NewStore(goose.DialectSQLite3, goose.DefaultTablename)
	if err != nil {
		return err
	}
	return migrate(ctx, db, checkedVersions{versions}, files)
}

// checkedVersions checks the foreign keys as the last step of a migration's transaction.
type checkedVersions struct{ database.Store }

func (v checkedVersions) Insert(ctx context.Context, tx database.DBTxConn, version database.InsertRequest) error {
	var child, parent string
	err := tx.QueryRowContext(ctx, `SELECT "table", parent FROM pragma_foreign_key_check`).Scan(&child, &parent)
	if errors.Is(err, sql.ErrNoRows) {
		return v.Store.Insert(ctx, tx, version)
	}
	if err != nil {
		return err
	}
	return fmt.Errorf("%w: in %s, to %s", errOrphans, child, parent)
}

// migratePostgres takes its own lock, as goose's does not cover the reading and
// creating of its version table.
func migratePostgres(ctx context.Context, db *sql.DB) error {
	versions, err := database.NewStore(goose.DialectPostgres, goose.DefaultTablename)
	if err != nil {
		return err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "SELECT pg_advisory_lock($1)", migrationLock); err != nil {
		return err
	}
	err = migrate(ctx, db, versions, migrationsOf("postgres"))
	_, unlockErr := conn.ExecContext(ctx, "SELECT pg_advisory_unlock($1)", migrationLock)
	return errors.Join(err, unlockErr)
}
