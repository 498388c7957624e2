package storetest

import (
	"os"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"
)

// Format1 is Released for the first release.
func Format1(t testing.TB, address, rows string) { Released(t, address, 1, rows) }

// Released fills an empty database as a release would have: with the tables of
// its format, and with these INSERT statements, which are written for SQLite.
// The test must run two folders deep in the module.
func Released(t testing.TB, address string, format int64, rows string) {
	dialect, folder := goose.DialectSQLite3, "sqlite"
	if strings.HasPrefix(address, "postgres") {
		dialect, folder = goose.DialectPostgres, "postgres"
		rows = strings.ReplaceAll(rows, " VALUES\n", " OVERRIDING SYSTEM VALUE VALUES\n")
		for _, table := range []string{"matches", "events", "outbox"} {
			rows += "SELECT setval('" + table + "_id_seq', max(id)) FROM " + table + ";"
		}
	} else {
		rows = "PRAGMA journal_mode = WAL;" + rows
	}
	db := Connect(t, address)
	defer db.Close()
	provider, err := goose.NewProvider(dialect, db, os.DirFS("../../internal/store/migrations/"+folder))
	if err == nil {
		_, err = provider.UpTo(t.Context(), format)
	}
	if err != nil {
		t.Fatal(err)
	}
	Exec(t, address, rows)
}
