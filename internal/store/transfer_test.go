package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/store/storetest"
)

// A tally calls a function at each row of a transfer.
type tally struct {
	total, done int64
	atRow       func(int64)
}

func (p *tally) ChangeMax64(total int64) { p.total = total }

func (p *tally) Add64(more int64) error {
	if p.done += more; p.atRow != nil {
		p.atRow(p.done)
	}
	return nil
}

// anEvening is a SQLite file as the first release left it, with rows in nearly every table.
func anEvening(t *testing.T) string {
	path := storetest.SQLite(t)
	storetest.Format1(t, path, string(must(os.ReadFile("../../cmd/tictactoe/testdata/format-1/database.sql"))))
	return path
}

func ourTables(t *testing.T) []table {
	return must(tablesOf(t.Context(), open(t, storetest.SQLite(t)).db))
}

// contents lists every row, with booleans as SQLite keeps them.
func contents(t *testing.T, address string) (lines []string) {
	db := storetest.Connect(t, address)
	defer db.Close()
	for _, table := range ourTables(t) {
		rows := must(db.Query(`SELECT "` + strings.Join(table.columns, `", "`) + `" FROM ` + table.name))
		for kinds := must(rows.ColumnTypes()); rows.Next(); {
			lines = append(lines, fmt.Sprintln(table.name, must(scanForPostgres(rows, kinds))))
		}
		check(rows.Err())
	}
	slices.Sort(lines)
	return lines
}

func TestBothSchemasHaveTheSameColumns(t *testing.T) {
	var want []string
	lite := open(t, storetest.SQLite(t)).db
	for _, table := range ourTables(t) {
		want = append(want, must(queryStrings(t.Context(), lite, "SELECT $1 || '.' || name || iif(type = 'BOOLEAN', '?', '') FROM pragma_table_info($1)", table.name))...)
	}
	got := must(queryStrings(t.Context(), open(t, storetest.Postgres(t)).db, `
		SELECT table_name || '.' || column_name || CASE data_type WHEN 'boolean' THEN '?' ELSE '' END
		FROM information_schema.columns WHERE table_schema = current_schema() AND table_name <> $1`, "goose_db_version"))
	same(t, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

func TestATransferCopiesEveryValueAndLeavesTheFileAlone(t *testing.T) {
	for name, newDatabase := range map[string]storetest.Kind{"direct": storetest.Postgres, "pooled": storetest.Pooled} {
		t.Run(name, func(t *testing.T) {
			target, path, progress := newDatabase(t), anEvening(t), &tally{}
			storetest.Exec(t, path, `UPDATE members SET name = 'Bøb 🎲 \N''	"' WHERE name = 'bob';
				UPDATE sqlite_sequence SET seq = 70 WHERE name = 'outbox'`)
			before := must(os.ReadFile(path))
			rows := must(Transfer(t.Context(), path, target, progress))
			same(t, bytes.Equal(must(os.ReadFile(path)), before), true)
			same(t, must(filepath.Glob(filepath.Dir(path)+"/*")), []string{path})

			check(open(t, path).Close())
			want := contents(t, path)
			same(t, contents(t, target), want)
			same(t, []int64{rows, progress.total, progress.done}, slices.Repeat([]int64{int64(len(want))}, 3))
			write(t, open(t, target), func(tx *Tx) {
				for table, next := range map[string]int{"matches": 9, "outbox": 71} {
					same(t, must(queryAll(tx, oneField[int], "SELECT nextval(pg_get_serial_sequence($1, 'id'))", table)), []int{next})
				}
			})
		})
	}
}

func TestATransferThatFailsLeavesNoRowAndCanBeRepeated(t *testing.T) {
	target, path := storetest.Postgres(t), anEvening(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if _, err := Transfer(ctx, path, target, &tally{atRow: func(n int64) {
		if n == 120 {
			interrupt()
		}
	}}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	same(t, contents(t, target), nil)

	storetest.Exec(t, target, `CREATE FUNCTION swallow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
		CREATE TRIGGER lossy BEFORE INSERT ON rulings FOR EACH ROW EXECUTE FUNCTION swallow()`)
	if _, err := Transfer(t.Context(), path, target, &tally{}); err == nil || !strings.Contains(err.Error(), "rulings: 0 of 1 rows") {
		t.Fatalf("got %v", err)
	}
	same(t, contents(t, target), nil)

	storetest.Exec(t, target, "DROP TRIGGER lossy ON rulings")
	must(Transfer(t.Context(), path, target, &tally{}))
	if _, err := Transfer(t.Context(), path, target, &tally{}); !errors.Is(err, errNotEmpty) {
		t.Errorf("got %v", err)
	}
}

// What has no name while the transfer runs cannot be left behind when it is killed.
func TestATransferNeverPutsACopyInAFolder(t *testing.T) {
	path := anEvening(t)
	storetest.Exec(t, path, "UPDATE rulings SET reason = hex(zeroblob(4000000))") // More than SQLite keeps in memory.
	check(withUpgradedCopy(t.Context(), path, func(db *sql.DB) error {
		same(t, must(queryStrings(t.Context(), db, "SELECT length(reason) || $1 FROM rulings", "")), []string{"8000000"})
		same(t, must(queryStrings(t.Context(), db, "SELECT file FROM pragma_database_list WHERE name = $1", "main")), []string{""})
		for _, file := range must(filepath.Glob(filepath.Dir(path) + "/*")) {
			if file != path && file != path+"-wal" {
				t.Errorf("found %s", file)
			}
		}
		return nil
	}))
}

func TestABackupHasItsNameOnlyWhenItIsWhole(t *testing.T) {
	path, folder := anEvening(t), t.TempDir()
	target := filepath.Join(folder, "friday.db")
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	same(t, errors.Is(Backup(interrupted, path, target), context.Canceled), true)
	same(t, must(filepath.Glob(folder+"/*")), nil)

	check(os.WriteFile(target+".1"+partialSuffix, []byte("what a killed backup left"), 0o600))
	check(Backup(t.Context(), path, target))
	same(t, must(filepath.Glob(folder+"/*")), []string{target})
	same(t, must(Inspect(t.Context(), target)).Stored, 1)
}

func TestABackupClearsAwayKilledOnesOfAnyName(t *testing.T) {
	folder := t.TempDir()
	leave := func(name string, age time.Duration) string {
		path := filepath.Join(folder, name)
		check(os.WriteFile(path, []byte("pages"), 0o600))
		check(os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
		return path
	}
	leave("monday.db.1"+partialSuffix, time.Hour)
	leave("monday.db.1"+partialSuffix+"-journal", time.Hour)
	running, unrelated := leave("hourly.db.1"+partialSuffix, -time.Hour), leave("video.partial", time.Hour)

	target := filepath.Join(folder, "friday.db")
	check(Backup(t.Context(), anEvening(t), target))
	same(t, must(filepath.Glob(folder+"/*")), []string{target, running, unrelated})
}

func TestATransferAndABotExcludeEachOther(t *testing.T) {
	target, path := storetest.Postgres(t), anEvening(t)
	bot := open(t, path)
	if _, err := Transfer(t.Context(), path, target, &tally{}); !errors.Is(err, errInUse) {
		t.Fatalf("got %v", err)
	}
	check(bot.InTx(t.Context(), club, succeed))
	check(bot.Close())
	must(Transfer(t.Context(), path, target, &tally{atRow: func(n int64) {
		if n != 1 {
			return
		}
		db := must(connectSQLite(path, foreignKeys))
		defer db.Close()
		if _, err := db.Exec("DELETE FROM interactions"); err == nil {
			t.Error("the file was written to in mid-transfer")
		}
	}}))
}
