package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// Describe names the database at an address, without its password.
func Describe(address string) string {
	if !isPostgres(address) {
		if whole, err := filepath.Abs(address); err == nil {
			return whole
		}
		return address
	}
	c, err := pgx.ParseConfig(address)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("postgres://%s@%s/%s", c.User, net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port))), c.Database)
}

// A Format is a database's version beside this program's.
type Format struct{ Stored, Known int64 }

// IsNew reports whether the database has yet to be made.
func (f Format) IsNew() bool { return f.Stored == 0 }

func (f Format) tooNew() error {
	return fmt.Errorf("%w (its format is %d, and this program knows %d)", errTooNew, f.Stored, f.Known)
}

// Inspect finds what Open would find, and whether it could write there, but changes nothing.
func Inspect(ctx context.Context, address string) (Format, error) {
	files, _ := migrations.ReadDir("migrations/sqlite") // They are embedded, so this cannot fail.
	known, err := goose.NumericComponent(files[len(files)-1].Name())
	if err != nil {
		return Format{}, err
	}
	inspect := inspectSQLite
	if isPostgres(address) {
		inspect = inspectPostgres
	}
	stored, err := inspect(ctx, address)
	format := Format{Stored: stored, Known: known}
	if err != nil {
		return format, err
	}
	if stored > known {
		return format, format.tooNew()
	}
	return format, nil
}

func inspectSQLite(ctx context.Context, path string) (int64, error) {
	// SQLite keeps its log beside the file, and only a try tells whether it can.
	trial, err := os.CreateTemp(filepath.Dir(path), ".tictactoe-")
	if err != nil {
		return 0, fmt.Errorf("cannot write in its folder: %w", errors.Unwrap(err))
	}
	if err := errors.Join(trial.Close(), os.Remove(trial.Name())); err != nil {
		return 0, err
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, os.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, errors.Unwrap(err)
	}
	file.Close()

	// A reader would leave an empty log behind, and a writer would fold in a log that a crash left.
	mode := "rw"
	if _, err := os.Stat(path + "-wal"); err == nil {
		mode = "ro"
	}
	db, err := sql.Open("sqlite", fileURI(path)+"?_pragma=busy_timeout(2000)&mode="+mode)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	return storedFormat(ctx, db, "SELECT count(*) > 0 FROM sqlite_schema WHERE name = $1")
}

func inspectPostgres(ctx context.Context, address string) (int64, error) {
	db, err := connectPostgres(address)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	var writable, mayCreate bool
	err = db.QueryRowContext(ctx, `SELECT current_setting('transaction_read_only') = 'off',
		coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)`).Scan(&writable, &mayCreate)
	if err != nil {
		return 0, err
	}
	if !writable {
		return 0, errors.New("it is read-only")
	}
	stored, err := storedFormat(ctx, db, "SELECT to_regclass($1) IS NOT NULL")
	if err != nil {
		return 0, err
	}
	if stored == 0 && !mayCreate {
		return 0, errors.New("the user may not create tables: make it the database's owner")
	}
	return stored, nil
}

// storedFormat reads goose's table itself, because goose would create the table if it were missing.
func storedFormat(ctx context.Context, db *sql.DB, hasTableQuery string) (int64, error) {
	var found bool
	err := db.QueryRowContext(ctx, hasTableQuery, goose.DefaultTablename).Scan(&found)
	if err != nil || !found {
		return 0, err
	}
	var format int64
	err = db.QueryRowContext(ctx, "SELECT coalesce(max(version_id), 0) FROM "+goose.DefaultTablename).Scan(&format)
	return format, err
}
