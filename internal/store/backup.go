package store

import (
	"context"
	"errors"
	"fmt"
	"os"
)

// Backup copies a SQLite database, which may be in use, to a new file. The
// file gets its name only once it is whole, so that no part passes for a backup.
func Backup(ctx context.Context, address, target string) error {
	if isPostgres(address) {
		return errors.New("DATABASE_URL names PostgreSQL: back that up with pg_dump")
	}
	if _, err := os.Stat(address); err != nil {
		return fmt.Errorf("no database to back up: %w", err)
	}
	db, err := connectSQLite(address, foreignKeys)
	if err != nil {
		return err
	}
	defer db.Close()

	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("a backup needs a new file: %s: %w", target, os.ErrExist)
	}
	partial := target + ".partial"
	removePartial := func() {
		_ = os.Remove(partial)
		_ = os.Remove(partial + "-journal")
	}
	removePartial() // A backup that was killed may have left it.
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("a backup needs a new file: %w", err)
	}
	file.Close()
	defer removePartial()
	if _, err := db.ExecContext(ctx, "VACUUM INTO $1", partial); err != nil {
		return fmt.Errorf("copying %s: %w", address, err)
	}
	return os.Rename(partial, target)
}
