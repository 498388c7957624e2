package store

import (
	"strings"
	"testing"

	"tictactoe/internal/store/storetest"
)

// Without the index, each game of an arena would read all the earlier ones.
func TestSQLiteFindsOpenPairingsByTheirIndex(t *testing.T) {
	s, err := Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var plan []string
	err = s.Read(t.Context(), func(tx *Tx) (err error) {
		plan, err = queryAll(tx, func(step *string) fields { return fields{new(int), new(int), new(int), step} }, "EXPLAIN QUERY PLAN "+openPairings, 1)
		return err
	})
	if err != nil || !strings.Contains(strings.Join(plan, "\n"), "INDEX open_pairings") {
		t.Errorf("got the plan %q and the error %v", plan, err)
	}
}
