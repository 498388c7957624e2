package store

import (
	"context"
	"database/sql"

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
func tablesOf(ctx context.Context, db *sql.DB) ([]table, error) {
	names, err := queryStrings(ctx, db, `SELECT name FROM sqlite_schema
		WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> $1 ORDER BY name`, goose.DefaultTablename)
	if err != nil {
		return nil, err
	}
	order := tableOrder{db: db, seen: map[string]bool{}}
	if err := order.add(ctx, names); err != nil {
		return nil, err
	}
	return order.tables, nil
}

// A tableOrder collects tables, depth first along their foreign keys.
type tableOrder struct {
	db     *sql.DB
	seen   map[string]bool
	tables []table
}

func (o *tableOrder) add(ctx context.Context, names []string) error {
	for _, name := range names {
		if o.seen[name] {
			continue
		}
		o.seen[name] = true
		parents, err := queryStrings(ctx, o.db, `SELECT "table" FROM pragma_foreign_key_list($1)`, name)
		if err != nil {
			return err
		}
		if err := o.add(ctx, parents); err != nil {
			return err
		}
		t, err := describeTable(ctx, o.db, name)
		if err != nil {
			return err
		}
		o.tables = append(o.tables, t)
	}
	return nil
}

func describeTable(ctx context.Context, db *sql.DB, name string) (table, error) {
	columns, err := queryStrings(ctx, db, "SELECT name FROM pragma_table_info($1)", name)
	if err != nil {
		return table{}, err
	}
	t := table{name: name, columns: columns}
	err = db.QueryRowContext(ctx, "SELECT count(*) FROM "+quoted(name)).Scan(&t.rows)
	return t, err
}

// queryStrings runs a query of one column, outside any transaction.
func queryStrings(ctx context.Context, db *sql.DB, query, arg string) (found []string, err error) {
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
