package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"tictactoe/internal/id"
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

func synchronous(tx *Tx) string {
	return [...]string{"off", "normal", "full"}[must(queryOne(tx, oneField[int], "PRAGMA synchronous"))]
}

func TestOnlyAnUnsyncedTransactionGoesWithoutTheSync(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, storetest.SQLite(t))
		var running sync.WaitGroup
		var modes []string
		queued := make(chan struct{})
		for _, inTx := range []func(context.Context, id.Guild, func(*Tx) error) error{s.InUnsyncedTx, s.InTx, s.InUnsyncedTx} {
			running.Go(func() {
				check(inTx(t.Context(), club, func(tx *Tx) error {
					<-queued
					modes = append(modes, synchronous(tx))
					return nil
				}))
			})
			synctest.Wait()
		}
		close(queued)
		running.Wait()
		same(t, modes, []string{"normal", "full", "full"}) // The third shares the second's commit.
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
