package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	partialSuffix  = ".tictactoe-partial"
	abandonedAfter = time.Minute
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
	folder, name := filepath.Dir(target), filepath.Base(target)
	removeAbandonedBackups(folder, name)
	file, err := os.CreateTemp(folder, name+".*"+partialSuffix)
	if err != nil {
		return fmt.Errorf("a backup needs a new file: %w", err)
	}
	file.Close()
	partial := file.Name()
	defer removePartial(partial)
	if _, err := db.ExecContext(ctx, "VACUUM INTO $1", partial); err != nil {
		return fmt.Errorf("copying %s: %w", address, err)
	}
	return os.Rename(partial, target)
}

// removeAbandonedBackups deletes what killed backups left in a folder: earlier
// tries at this name, and those at any name that are no longer being written.
func removeAbandonedBackups(folder, name string) {
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed may still take a backup.
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), partialSuffix) {
			continue
		}
		info, err := entry.Info()
		if err == nil && (strings.HasPrefix(entry.Name(), name+".") || time.Since(info.ModTime()) > abandonedAfter) {
			removePartial(filepath.Join(folder, entry.Name()))
		}
	}
}

func removePartial(path string) {
	_ = os.Remove(path + "-journal")
	_ = os.Remove(path)
}
