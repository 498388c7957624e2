package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

func (t transfer) copyTable(ctx context.Context, tx pgx.Tx, table table) error {
	names := make([]string, len(table.columns))
	for n, column := range table.columns {
		names[n] = quoted(column)
	}
	rows, err := t.source.QueryContext(ctx, "SELECT "+strings.Join(names, ", ")+" FROM "+quoted(table.name))
	if err != nil {
		return err
	}
	defer rows.Close()
	kinds, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	nextRow := func() (fields, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		_ = t.progress.Add64(1) // A closed terminal is no reason to stop.
		return scanForPostgres(rows, kinds)
	}
	if _, err := tx.CopyFrom(ctx, pgx.Identifier{table.name}, table.columns, pgx.CopyFromFunc(nextRow)); err != nil {
		return err
	}
	arrived, err := countRows(ctx, tx, table)
	if err != nil {
		return err
	}
	if arrived != table.rows {
		return fmt.Errorf("%d of %d rows arrived", arrived, table.rows)
	}
	return t.advanceSequences(ctx, tx, table)
}

// scanForPostgres reads a row as it is stored, but for booleans, which SQLite keeps as numbers.
func scanForPostgres(rows *sql.Rows, kinds []*sql.ColumnType) (fields, error) {
	cells, into := make(fields, len(kinds)), make(fields, len(kinds))
	for n := range cells {
		into[n] = &cells[n]
	}
	err := rows.Scan(into...)
	for n, cell := range cells {
		if number, ok := cell.(int64); ok && kinds[n].DatabaseTypeName() == "BOOLEAN" {
			cells[n] = number != 0
		}
	}
	return cells, err
}

func countRows(ctx context.Context, tx pgx.Tx, table table) (rows int64, err error) {
	err = tx.QueryRow(ctx, "SELECT count(*) FROM "+quoted(table.name)).Scan(&rows)
	return rows, err
}

// advanceSequences passes every number ever given out, even to rows since
// deleted: posted buttons and Discord's nonces still carry those.
func (t transfer) advanceSequences(ctx context.Context, tx pgx.Tx, table table) error {
	var last int64
	err := t.source.QueryRowContext(ctx,
		"SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = $1", table.name).Scan(&last)
	if err != nil {
		return err
	}
	for _, column := range table.columns {
		var sequence sql.NullString
		err := tx.QueryRow(ctx, "SELECT pg_get_serial_sequence($1, $2)", quoted(table.name), column).Scan(&sequence)
		if err != nil {
			return err
		}
		if !sequence.Valid {
			continue
		}
		advance := fmt.Sprintf("SELECT setval($1, greatest($2, max(%s)) + 1, false) FROM %s", quoted(column), quoted(table.name))
		if _, err := tx.Exec(ctx, advance, sequence.String, last); err != nil {
			return err
		}
	}
	return nil
}
