package store

import (
	"errors"
	"io/fs"
	"regexp"
	"testing"
	"testing/fstest"

	"tictactoe/internal/store/storetest"
)

const family = `
CREATE TABLE parents (id INTEGER PRIMARY KEY);
CREATE TABLE children (parent INTEGER REFERENCES parents ON DELETE CASCADE);
INSERT INTO parents VALUES (1), (2);
INSERT INTO children VALUES (1), (2), (2);`

// upgrade runs a migration on a family, and counts the parents, children and migrations that then stand.
func upgrade(t *testing.T, migration string) (counts [3]int, err error) {
	path := storetest.SQLite(t)
	storetest.Exec(t, path, family)
	err = migrateSQLite(t.Context(), path, fstest.MapFS{"1_change.sql": {Data: []byte("-- +goose Up\n" + migration)}})
	db := storetest.Connect(t, path)
	defer db.Close()
	check(db.QueryRow(`SELECT (SELECT count(*) FROM parents), (SELECT count(*) FROM children),
		(SELECT max(version_id) FROM goose_db_version)`).Scan(&counts[0], &counts[1], &counts[2]))
	return counts, err
}

func rebuild(keeping string) string {
	return `
CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO rebuilt SELECT id, '' FROM parents WHERE ` + keeping + `;
DROP TABLE parents;
ALTER TABLE rebuilt RENAME TO parents;`
}

func TestRebuildingATableKeepsItsChildren(t *testing.T) {
	same(t, must(upgrade(t, rebuild("TRUE"))), [3]int{2, 3, 1})
	same(t, must(upgrade(t, "PRAGMA foreign_keys = ON;"+rebuild("TRUE"))), [3]int{2, 3, 1})
}

func TestAMigrationThatLeavesOrphansIsUndone(t *testing.T) {
	counts, err := upgrade(t, rebuild("id = 1"))
	if !errors.Is(err, errOrphans) {
		t.Errorf("got %v", err)
	}
	same(t, counts, [3]int{2, 3, 0})
}

// Outside a transaction, a migration could turn foreign keys on, and could not be undone.
func TestMigrationsComeInPairsAndRunInTransactions(t *testing.T) {
	names := must(fs.Glob(migrationsOf("sqlite"), "*"))
	same(t, must(fs.Glob(migrationsOf("postgres"), "*")), names)
	escape := regexp.MustCompile(`(?im)\+goose\s+NO TRANSACTION|^\s*COMMIT\b`)
	for _, file := range must(fs.Glob(migrations, "migrations/*/*")) {
		if escape.Match(must(migrations.ReadFile(file))) {
			t.Errorf("%s leaves its transaction", file)
		}
	}
}
