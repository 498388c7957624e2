package store

import (
	"database/sql/driver"
	"fmt"
	"strings"

	"tictactoe/internal/id"
)

// A Tx is a transaction. Its methods are the queries.
type Tx struct {
	raw   transaction
	saved map[id.Match]savedPart
}

// inShard is [id.Shard.Owns]. It takes a shard's count and number as the first two arguments.
const inShard = "(CASE WHEN guild_id > 0 THEN guild_id >> 22 ELSE 0 END) % $1 = $2"

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.execCount(query, args...)
	return err
}

func (tx *Tx) execCount(query string, args ...any) (int64, error) {
	result, err := tx.raw.exec(query, driverValues(args)...)
	if err != nil {
		return 0, markUnavailable(err)
	}
	n, err := result.RowsAffected()
	return n, markUnavailable(err)
}

// queryAll scans each row into a T.
func queryAll[T any](tx *Tx, into func(*T) fields, query string, args ...any) ([]T, error) {
	rows, err := tx.raw.query(query, driverValues(args)...)
	if err != nil {
		return nil, markUnavailable(err)
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		found = append(found, *new(T))
		if err := rows.Scan(into(&found[len(found)-1])...); err != nil {
			return nil, markUnavailable(err)
		}
	}
	return found, markUnavailable(rows.Err())
}

// queryOne returns the first row, or ErrNotFound.
func queryOne[T any](tx *Tx, into func(*T) fields, query string, args ...any) (T, error) {
	return first(queryAll(tx, into, query, args...))
}

// first returns the first of the rows that a query found, or ErrNotFound.
func first[T any](found []T, err error) (none T, _ error) {
	if err != nil {
		return none, err
	} else if len(found) == 0 {
		return none, ErrNotFound
	}
	return found[0], nil
}

func insert(table, names string) string {
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s)", table, names, placeholders(names))
}

func upsert(table, names, key string) string {
	return fmt.Sprintf("%s ON CONFLICT (%s) DO UPDATE SET (%s) = (%s)", insert(table, names+", "+key), key, names, placeholders(names))
}

func placeholders(names string) string {
	numbered := make([]string, strings.Count(names, ",")+1)
	for n := range numbered {
		numbered[n] = fmt.Sprint("$", n+1)
	}
	return strings.Join(numbered, ", ")
}

// plain reduces named types to numbers and strings: pgx would store a mark by its String method.
func driverValues(args []any) []any {
	for n, arg := range args {
		if converted, err := driver.DefaultParameterConverter.ConvertValue(arg); err == nil {
			args[n] = converted
		}
	}
	return args
}
