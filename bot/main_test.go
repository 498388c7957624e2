package bot

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tictactoe/internal/store"
)

// emptyDatabase saves each test the migrations.
var emptyDatabase []byte

func TestMain(m *testing.M) {
	proxy, err := startProxy()
	// The tests mostly wait, so far more can run at once than there are processors.
	err = errors.Join(err, flag.Set("test.parallel", "12"), makeEmptyDatabase())
	if err == nil && m.Run() == 0 {
		proxy.Close()
		err = awaitNoLeaks()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func makeEmptyDatabase() error {
	dir, err := os.MkdirTemp("", "tictactoe")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "empty.db")
	db, err := store.Open(context.Background(), path)
	if err != nil {
		return err
	}
	closeErr := db.Close()
	emptyDatabase, err = os.ReadFile(path)
	return errors.Join(closeErr, err)
}

// awaitNoLeaks outlasts the second for which discordgo sleeps as it closes.
func awaitNoLeaks(options ...goleak.Option) error {
	for began := time.Now(); ; {
		if err := goleak.Find(options...); err == nil || time.Since(began) > forEver {
			return err
		}
	}
}
