package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

func bytesOf(path string) (all []byte) {
	for _, file := range must(filepath.Glob(path + "*")) {
		all = append(all, must(os.ReadFile(file))...)
	}
	return all
}

// withSecret opens a database, and returns a search of its files for the one member's name.
func withSecret(t *testing.T) (s *Store, found func() bool) {
	path := storetest.SQLite(t)
	s = open(t, path)
	found = func() bool { return bytes.Contains(bytesOf(path), []byte("Rumpelstiltskin")) }
	write(t, s, func(tx *Tx) {
		check(tx.SaveGuild(club, "de"))
		check(tx.SaveName(club, model.Person{ID: alice, Name: "Rumpelstiltskin"}))
	})
	same(t, found(), true)
	return s, found
}

func TestAnErasedNameLeavesTheFilesAtOnce(t *testing.T) {
	s, found := withSecret(t)
	write(t, s, func(tx *Tx) { check(tx.Erase(club, alice, -1)) })
	same(t, found(), false)

	s, found = withSecret(t)
	write(t, s, func(tx *Tx) {
		removed := model.Guild{ID: club, Removed: noon}
		check(tx.SavePresence(removed))
		must(tx.PurgeSome(removed))
	})
	same(t, found(), false)
}

// As a table grows, SQLite moves rows between pages, and leaves copies that deleting the row would miss.
func TestAnErasureLeavesNoStrayCopyEvenAfterARestart(t *testing.T) {
	const members = 1000
	path := storetest.SQLite(t)
	s := open(t, path)
	names := func() int { return bytes.Count(bytesOf(path), []byte("Somebody")) }
	dice := rand.New(rand.NewPCG(1, 2))
	for renames := 0; names() <= members; renames++ {
		if renames == 200 {
			t.Fatal("there is no stray copy to wipe")
		}
		write(t, s, func(tx *Tx) {
			check(tx.SaveGuild(club, "de"))
			for _, n := range dice.Perm(members) {
				name := fmt.Sprintf("Somebody %0*d", dice.IntN(60), n)
				check(tx.SaveName(club, model.Person{ID: alice + game.PlayerID(n), Name: name}))
			}
		})
		must(s.db.Exec("PRAGMA wal_checkpoint(TRUNCATE)"))
	}
	write(t, s, func(tx *Tx) { check(tx.Erase(club, alice, -1)) })
	check(s.Close())
	s = open(t, path)
	check(s.Scrub(t.Context(), Soon))
	same(t, names(), members-1)
	same(t, bytes.Contains(bytesOf(path), binary.BigEndian.AppendUint64(nil, uint64(alice))), false)
	same(t, bytes.Contains(bytesOf(path), binary.BigEndian.AppendUint64(nil, uint64(alice+1))), true)

	check(s.Close())
	write(t, open(t, path), func(tx *Tx) {
		same(t, must(queryAll(tx, oneField[string], "PRAGMA integrity_check")), []string{"ok"})
		same(t, must(queryAll(tx, oneField[int], "SELECT count(*) FROM members WHERE name GLOB 'Somebody *'")), []int{members - 1})
	})
}

func TestANameThatAReaderHoldsLeavesSoonAfter(t *testing.T) {
	s, found := withSecret(t)
	check(s.Read(t.Context(), func(reader *Tx) error {
		must(reader.Guild(club))
		write(t, s, func(tx *Tx) { check(tx.Erase(club, alice, -1)) })
		same(t, errors.Is(s.Scrub(t.Context(), Soon), errStillRead), true)
		return nil
	}))
	same(t, found(), true)
	check(s.Scrub(t.Context(), Soon))
	same(t, found(), false)
}

func TestErasuresInARowDoNotKeepTheDatabaseBusy(t *testing.T) {
	s, _ := withSecret(t)
	pendingAfter := func(when Urgency) (pending int) {
		write(t, s, func(tx *Tx) { check(tx.Erase(club, alice, -1)) })
		check(s.Scrub(t.Context(), when))
		write(t, s, func(tx *Tx) { pending = must(tx.pendingErasures()) })
		return pending
	}
	same(t, pendingAfter(Soon), 0)
	writer := s.engine.(*sqliteWriter)
	same(t, writer.nextVacuum.IsZero(), false)
	writer.nextVacuum = writer.nextVacuum.AddDate(0, 0, 1) // However slow this test runs.
	same(t, []int{pendingAfter(Soon), pendingAfter(Soon), pendingAfter(Now)}, []int{1, 2, 0})
}

func BenchmarkAnErasureAmong100000Members(b *testing.B) {
	s := must(Open(b.Context(), storetest.SQLite(b)))
	defer s.Close()
	check(s.InTx(b.Context(), club, func(tx *Tx) error {
		for n := range game.PlayerID(100_000) {
			check(errors.Join(tx.SaveGuild(club, "de"), tx.SaveName(club, model.Person{ID: alice + n, Name: "Somebody"})))
		}
		return nil
	}))
	for next := alice; b.Loop(); next++ {
		check(s.InTx(b.Context(), club, func(tx *Tx) error { return tx.Erase(club, next, -1) }))
		check(s.Scrub(b.Context(), Now))
	}
}
