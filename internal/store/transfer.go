package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

var errNotEmpty = errors.New("the database is not empty")

// Progress follows a transfer, in rows.
type Progress interface {
	ChangeMax64(total int64)
	Add64(more int64) error
}

// Transfer copies a SQLite database into an empty PostgreSQL one, in one
// transaction, and returns the number of rows. It refuses a file that is in
// use, since whatever a bot wrote to it afterwards would be left behind.
func Transfer(ctx context.Context, path, address string, progress Progress) (rows int64, err error) {
	if isPostgres(path) {
		return 0, errors.New("DATABASE_URL names PostgreSQL already: for a transfer, it must name the SQLite file")
	}
	if !isPostgres(address) {
		return 0, ErrAddress
	}
	if _, err := os.Stat(path); err != nil {
		return 0, fmt.Errorf("no database to transfer: %w", err)
	}
	target, err := connectPostgres(address)
	if err != nil {
		return 0, err
	}
	defer target.Close()
	err = withUpgradedCopy(ctx, path, func(source *sql.DB) error {
		tables, err := tablesOf(ctx, source)
		if err != nil {
			return err
		}
		t := transfer{source: source, tables: tables, progress: progress}
		rows = t.rows()
		if err := t.copyInto(ctx, target); err != nil {
			return cmp.Or(ctx.Err(), fmt.Errorf("PostgreSQL: %w", err))
		}
		return nil
	})
	return rows, err
}

// withUpgradedCopy leaves the file in its own format, so that there is a way back.
func withUpgradedCopy(ctx context.Context, path string, use func(*sql.DB) error) error {
	original, err := connectExclusively(ctx, path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer original.Close()
	if err := keepTemporaryFilesBeside(ctx, original, path); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	db, err := temporaryCopy(ctx, original)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer db.Close()
	if err := migrateOpenSQLite(ctx, db, migrationsOf("sqlite")); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return use(db)
}

type transfer struct {
	source   *sql.DB
	tables   []table
	progress Progress
}

func (t transfer) rows() (total int64) {
	for _, table := range t.tables {
		total += table.rows
	}
	return total
}

// copyInto checks that the target is empty before it migrates too, so as not to
// upgrade a database that it then refuses.
func (t transfer) copyInto(ctx context.Context, target *sql.DB) error {
	if err := inPgxTx(ctx, target, t.lockEmpty); err != nil {
		return err
	}
	if err := migratePostgres(ctx, target); err != nil {
		return err
	}
	return inPgxTx(ctx, target, func(ctx context.Context, tx pgx.Tx) error {
		if err := t.lockEmpty(ctx, tx); err != nil {
			return err
		}
		t.progress.ChangeMax64(t.rows())
		for _, table := range t.tables {
			if err := t.copyTable(ctx, tx, table); err != nil {
				return fmt.Errorf("table %s: %w", table.name, err)
			}
		}
		return nil
	})
}

// inPgxTx reaches past database/sql, which has no COPY.
func inPgxTx(ctx context.Context, db *sql.DB, fn func(context.Context, pgx.Tx) error) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(raw any) error {
		return pgx.BeginFunc(ctx, raw.(*stdlib.Conn).Conn(), func(tx pgx.Tx) error { return fn(ctx, tx) })
	})
}

// lockEmpty keeps writers out of those of our tables that exist, and fails if one has a row.
func (t transfer) lockEmpty(ctx context.Context, tx pgx.Tx) error {
	for _, table := range t.tables {
		var exists bool
		if err := tx.QueryRow(ctx, "SELECT to_regclass($1) IS NOT NULL", quoted(table.name)).Scan(&exists); err != nil {
			return err
		}
		if !exists {
			continue
		}
		if _, err := tx.Exec(ctx, "LOCK TABLE "+quoted(table.name)+" IN EXCLUSIVE MODE"); err != nil {
			return err
		}
		rows, err := countRows(ctx, tx, table)
		if err != nil {
			return err
		}
		if rows > 0 {
			return fmt.Errorf("%w: its table %s has rows", errNotEmpty, table.name)
		}
	}
	return nil
}
