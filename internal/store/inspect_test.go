package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
)

func TestInspectChangesNothing(t *testing.T) {
	for name, address := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			address := address(t)
			inspect := func() store.Format {
				t.Helper()
				before, _ := os.ReadDir(filepath.Dir(address))
				f, err := store.Inspect(t.Context(), address)
				if after, _ := os.ReadDir(filepath.Dir(address)); err != nil || len(after) != len(before) {
					t.Fatalf("the files went from %v to %v: %v", before, after, err)
				}
				return f
			}
			if f := inspect(); !f.IsNew() {
				t.Errorf("before it is made: %+v", f)
			}
			storetest.Format1(t, address, "")
			if first, again := inspect(), inspect(); first.Stored != 1 || first.Known <= 1 || again != first {
				t.Errorf("as released: %+v, and then %+v", first, again)
			}
			s, err := store.Open(t.Context(), address)
			if err != nil {
				t.Fatal(err)
			}
			open := inspect()
			s.Close()
			if open.Stored != open.Known || inspect() != open {
				t.Errorf("upgraded: %+v", open)
			}
			storetest.Exec(t, address, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)")
			if _, err := store.Inspect(t.Context(), address); err == nil || !strings.Contains(err.Error(), "newer tictactoe") {
				t.Errorf("from the future: %v", err)
			}
		})
	}
}

func TestADatabaseIsDescribedWithoutItsPassword(t *testing.T) {
	for address, want := range map[string]string{
		"postgres://bot:secret@127.0.0.1:6432/games":          "postgres://bot@127.0.0.1:6432/games",
		"postgres://bot@127.0.0.1:6432/games?password=secret": "postgres://bot@127.0.0.1:6432/games",
		"postgres://bot:sec%ret@127.0.0.1/games":              "PostgreSQL",
	} {
		if got := store.Describe(address); got != want {
			t.Errorf("%s is described as %s", address, got)
		}
	}
}
