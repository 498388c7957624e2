package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

var errMoved = errors.New("was deleted or replaced while in use: stop the bot, then restore the database as the manual says")

// sqliteFiles notices when the database is taken from under us. SQLite does not:
// it goes on writing to a file that will be gone once it is closed.
type sqliteFiles struct {
	// file stays open for as long as the database. Closing it would drop SQLite's locks.
	file     *os.File
	database os.FileInfo
	log      os.FileInfo
	logPath  string
}

// watchFiles needs a database that has been read in WAL mode, so that its log exists.
func watchFiles(path string) (sqliteFiles, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return sqliteFiles{}, err
	}
	logPath := target + "-wal"
	log, err := os.Stat(logPath)
	if err != nil {
		return sqliteFiles{}, err
	}
	database, err := os.Stat(path)
	if err != nil {
		return sqliteFiles{}, err
	}
	file, err := os.Open(path)
	return sqliteFiles{file: file, database: database, log: log, logPath: logPath}, err
}

func (f sqliteFiles) check() error {
	switch {
	case !stillAt(f.file.Name(), f.database), !f.inWALMode():
		return fmt.Errorf("%s %w", f.file.Name(), errMoved)
	case !stillAt(f.logPath, f.log):
		return fmt.Errorf("%s %w", f.logPath, errMoved)
	}
	return nil
}

func stillAt(path string, was os.FileInfo) bool {
	now, err := os.Stat(path)
	return err == nil && os.SameFile(now, was)
}

// inWALMode tells our file from a backup copied over it, which keeps its inode.
func (f sqliteFiles) inWALMode() bool {
	const writeVersionAt, wal = 18, 2 // In the file's header.
	var version [1]byte
	_, err := f.file.ReadAt(version[:], writeVersionAt)
	return err == nil && version[0] == wal
}
