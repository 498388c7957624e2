package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/internal/store/storetest"
)

func TestSQLiteSyncsEveryCommit(t *testing.T) {
	write(t, open(t, storetest.SQLite(t)), func(tx *Tx) {
		const full = "2"
		for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": full, "foreign_keys": "1"} {
			same(t, must(queryAll(tx, oneField[string], "PRAGMA "+pragma)), []string{want})
		}
	})
}

func TestSQLiteTakesAPathLiterally(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my 100% #1 bøt.db")
	check(open(t, path).Close())
	if must(os.Stat(path)).Size() == 0 {
		t.Error("the database went elsewhere")
	}
}

func TestAFullDiskLosesNothingAndHeals(t *testing.T) {
	s := open(t, storetest.SQLite(t))
	grow := func(tx *Tx) error { return tx.SaveGuild(club, strings.Repeat("x", 1<<20)) }
	write(t, s, func(tx *Tx) {
		check(tx.SaveGuild(club, "de"))
		must(queryAll(tx, oneField[int], "PRAGMA max_page_count = 1"))
	})
	if err := s.InTx(t.Context(), club, grow); !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), "full") {
		t.Fatalf("got %v", err)
	}
	write(t, s, func(tx *Tx) {
		same(t, must(tx.Guild(club)).Locale, "de")
		must(queryAll(tx, oneField[int], "PRAGMA max_page_count = 100000"))
	})
	check(s.InTx(t.Context(), club, grow))
}
