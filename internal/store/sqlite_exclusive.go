package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var errInUse = errors.New("another program has it open: stop the bot first")

// connectExclusively fails if anyone has the file open, however idle, and keeps all others out until it is closed.
func connectExclusively(ctx context.Context, path string) (*sql.DB, error) {
	db, err := connectSQLite(path, "_pragma=locking_mode(EXCLUSIVE)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	_, err = db.ExecContext(ctx, "BEGIN EXCLUSIVE; COMMIT")
	if err == nil {
		return db, nil
	}
	if failure, ok := errors.AsType[*driver.Error](err); ok && failure.Code() == codes.SQLITE_BUSY {
		err = errInUse
	}
	return nil, errors.Join(err, db.Close())
}

// OpenExisting is Open for a tool that may run beside the bot. It makes no new
// SQLite file, and does not upgrade one under an older bot.
func OpenExisting(ctx context.Context, address string) (*Store, error) {
	if !isPostgres(address) {
		if _, err := os.Stat(address); err != nil {
			return nil, fmt.Errorf("no database: %w", err)
		}
		if err := checkUpgradable(ctx, address); err != nil {
			return nil, fmt.Errorf("%s: %w", address, err)
		}
	}
	return Open(ctx, address)
}

func checkUpgradable(ctx context.Context, path string) error {
	if outdated, err := isOutdated(ctx, path); err != nil || !outdated {
		return err
	}
	db, err := connectExclusively(ctx, path)
	if err != nil {
		return fmt.Errorf("it needs an upgrade, but %w", err)
	}
	return db.Close()
}

func isOutdated(ctx context.Context, path string) (bool, error) {
	db, err := connectSQLite(path, foreignKeys)
	if err != nil {
		return false, err
	}
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrationsOf("sqlite"))
	if err != nil {
		return false, err
	}
	stored, known, err := provider.GetVersions(ctx)
	return stored < known, err
}
