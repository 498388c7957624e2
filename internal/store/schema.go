package store

import (
	"context"
	"database/sql"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// A table is one of ours, as SQLite's own catalogue describes it.
type table struct {
	name    string
	columns []string
	rows    int64
}

func quoted(name string) string { return pgx.Identifier{name}.Sanitize() }

// tablesOf lists a SQLite database's tables, each after those that it refers to.
func tablesOf(ctx context.Context, db *sql.DB) (tables []table, err error) {
	var seen []string
	var visit func(query, arg string) error
	visit = func(query, arg string) error {
		names, err := texts(ctx, db, query, arg)
		for _, name := range names {
			if err != nil || slices.Contains(seen, name) {
				continue
			}
			seen = append(seen, name)
			if err = visit(`SELECT "table" FROM pragma_foreign_key_list($1)`, name); err == nil {
				var t table
				t, err = describe(ctx, db, name)
				tables = append(tables, t)
			}
		}
		return err
	}
	err = visit("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> $1 ORDER BY name", goose.DefaultTablename)
	return tables, err
}

func describe(ctx context.Context, db *sql.DB, name string) (t table, err error) {
	t.name = name
	if t.columns, err = texts(ctx, db, "SELECT name FROM pragma_table_info($1)", name); err == nil {
		err = db.QueryRowContext(ctx, "SELECT count(*) FROM "+quoted(name)).Scan(&t.rows)
	}
	return t, err
}

// texts runs a query of one column, outside any transaction.
func texts(ctx context.Context, db *sql.DB, query, arg string) (found []string, err error) {
	rows, err := db.QueryContext(ctx, query, arg)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var text string
		if err := rows.Scan(&text); err != nil {
			return nil, err
		}
		found = append(found, text)
	}
	return found, rows.Err()
}
