package store

import (
	"context"
	"errors"
	"fmt"
	"os"
)

// Backup copies a SQLite database, which may be in use, to a new file.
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

	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("a backup needs a new file: %w", err)
	}
	file.Close()
	if _, err := db.ExecContext(ctx, "VACUUM INTO $1", target); err != nil {
		return errors.Join(fmt.Errorf("copying %s: %w", address, err), os.Remove(target))
	}
	return nil
}
