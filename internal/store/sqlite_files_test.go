//go:build unix

package store

import (
	"errors"
	"os"
	"testing"

	"tictactoe/internal/store/storetest"
)

func TestAFileTakenFromUnderUsIsAnOutage(t *testing.T) {
	for name, take := range map[string]func(path, backup string) error{
		"deleted":     func(path, _ string) error { return os.Remove(path) },
		"log deleted": func(path, _ string) error { return os.Remove(path + "-wal") },
		"emptied":     func(path, _ string) error { return os.Truncate(path, 0) },
		"moved over":  func(path, backup string) error { return os.Rename(backup, path) },
		"copied over": func(path, backup string) error { return os.WriteFile(path, must(os.ReadFile(backup)), 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			path, backup := storetest.SQLite(t), storetest.SQLite(t)
			s := open(t, path)
			check(Backup(t.Context(), path, backup))
			during := s.InTx(t.Context(), club, func(tx *Tx) error {
				check(tx.SaveGuild(club, "de"))
				return take(path, backup)
			})
			for _, err := range []error{during, s.InTx(t.Context(), club, succeed), s.Read(t.Context(), succeed)} {
				if !errors.Is(err, ErrUnavailable) || !errors.Is(err, errMoved) {
					t.Errorf("got %v", err)
				}
			}
		})
	}
}

func TestAFileThatIsPutBackServesAgain(t *testing.T) {
	path, link := storetest.SQLite(t), storetest.SQLite(t)
	check(open(t, path).Close())
	check(os.Symlink(path, link))
	s := open(t, link)
	check(os.Rename(path, path+".aside"))
	saveGuild := func(tx *Tx) error { return tx.SaveGuild(club, "de") }
	same(t, errors.Is(s.InTx(t.Context(), club, saveGuild), errMoved), true)
	check(os.Rename(path+".aside", path))
	write(t, s, func(tx *Tx) {
		_, err := tx.Guild(club)
		same(t, errors.Is(err, ErrNotFound), true)
		check(saveGuild(tx))
	})
}

func BenchmarkCheckingTheFiles(b *testing.B) {
	s := must(Open(b.Context(), storetest.SQLite(b)))
	defer s.Close()
	for b.Loop() {
		check(s.engine.check())
	}
}
