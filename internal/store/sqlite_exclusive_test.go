package store

import (
	"errors"
	"testing"
)

func TestAToolDoesNotUpgradeTheFileUnderAnOlderBot(t *testing.T) {
	path := anEvening(t)
	olderBot := must(connectSQLite(path, foreignKeys))
	must(olderBot.Exec("DELETE FROM interactions"))
	if _, err := OpenExisting(t.Context(), path); !errors.Is(err, errInUse) {
		t.Errorf("got %v", err)
	}
	same(t, must(isOutdated(t.Context(), path)), true)

	check(olderBot.Close())
	check(must(OpenExisting(t.Context(), path)).Close())
	same(t, must(isOutdated(t.Context(), path)), false)
}
