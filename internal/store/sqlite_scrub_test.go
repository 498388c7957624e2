package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/synctest"
	"time"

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
		check(tx.MeetGuild(club, "de"))
		check(tx.Meet(club, model.Person{ID: alice, Name: "Rumpelstiltskin"}))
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

// As a table grows, SQLite moves rows between pages, and can leave copies behind.
func TestNamesLeaveNoCopiesInALargeTable(t *testing.T) {
	for seed := range uint64(8) {
		eraseAThird(t, rand.New(rand.NewPCG(seed, 2)))
	}
}

func eraseAThird(t *testing.T, dice *rand.Rand) {
	const members = 3000
	path := storetest.SQLite(t)
	s := open(t, path)
	write(t, s, func(tx *Tx) {
		check(tx.MeetGuild(club, "de"))
		for _, n := range append(dice.Perm(members), dice.Perm(members)...) {
			name := fmt.Sprintf("%s%0*d", map[bool]string{true: "gone", false: "kept"}[n%3 == 0], dice.IntN(28), n)
			check(tx.Meet(club, model.Person{ID: alice + game.PlayerID(n), Name: name}))
		}
	})
	write(t, s, func(tx *Tx) {
		for n := 0; n < members; n += 3 {
			check(tx.Erase(club, alice+game.PlayerID(n), -1))
		}
	})
	same(t, regexp.MustCompile(`gone\d+`).FindAllString(string(bytesOf(path)), -1), nil)
	check(s.Close())
	write(t, open(t, path), func(tx *Tx) {
		same(t, must(all(tx, value[string], "PRAGMA integrity_check")), []string{"ok"})
		same(t, must(all(tx, value[int], "SELECT count(*) FROM members WHERE name GLOB 'kept[0-9]*'")), []int{members * 2 / 3})
	})
}

func TestANameThatAReaderHoldsLeavesSoonAfter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, found := withSecret(t)
		check(s.Read(t.Context(), func(reader *Tx) error {
			must(reader.Guild(club))
			write(t, s, func(tx *Tx) { check(tx.Erase(club, alice, -1)) })
			same(t, errors.Is(s.Scrub(t.Context()), errStillRead), true)
			return nil
		}))
		same(t, found(), true)
		time.Sleep(scrubRetry)
		synctest.Wait()
		same(t, found(), false)
	})
}

func BenchmarkAnErasureAmong100000Members(b *testing.B) {
	s := must(Open(b.Context(), storetest.SQLite(b)))
	defer s.Close()
	check(s.InTx(b.Context(), club, func(tx *Tx) error {
		for n := range game.PlayerID(100_000) {
			check(errors.Join(tx.MeetGuild(club, "de"), tx.Meet(club, model.Person{ID: alice + n, Name: "Somebody"})))
		}
		return nil
	}))
	for next := alice; b.Loop(); next++ {
		check(s.InTx(b.Context(), club, func(tx *Tx) error { return tx.Erase(club, next, -1) }))
	}
}
