package storetest

import (
	"os"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"
)

// Format1 fills an empty database as the first release would have: with its
// tables, and with these INSERT statements, which are written for SQLite.
// The test must run two folders deep in the module.
func Format1(t testing.TB, address, rows string) {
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
		_, err = provider.UpTo(t.Context(), 1)
	}
	if err != nil {
		t.Fatal(err)
	}
	Exec(t, address, rows)
}
