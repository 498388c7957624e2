package store

import (
	"database/sql/driver"
	"fmt"
	"strings"

	"tictactoe/internal/id"
)

// A Tx is a transaction. Its methods are the queries.
type Tx struct {
	t     transaction
	saved map[id.Match]savedPart
}

// inShard is [id.Shard.Owns]. It takes a shard's count and number as the first two arguments.
const inShard = "(CASE WHEN guild_id > 0 THEN guild_id >> 22 ELSE 0 END) % $1 = $2"

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.affected(query, args...)
	return err
}

func (tx *Tx) affected(query string, args ...any) (int64, error) {
	result, err := tx.t.exec(query, plain(args)...)
	if err != nil {
		return 0, unavailable(err)
	}
	n, err := result.RowsAffected()
	return n, unavailable(err)
}

// all scans each row into a T.
func all[T any](tx *Tx, into func(*T) columns, query string, args ...any) ([]T, error) {
	rows, err := tx.t.query(query, plain(args)...)
	if err != nil {
		return nil, unavailable(err)
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		found = append(found, *new(T))
		if err := rows.Scan(into(&found[len(found)-1])...); err != nil {
			return nil, unavailable(err)
		}
	}
	return found, unavailable(rows.Err())
}

// first returns the first of what all found, or ErrNotFound.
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
func plain(args []any) []any {
	for n, arg := range args {
		if converted, err := driver.DefaultParameterConverter.ConvertValue(arg); err == nil {
			args[n] = converted
		}
	}
	return args
}
