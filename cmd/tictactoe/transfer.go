package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"tictactoe/config"
	"tictactoe/internal/store"
)

type transferCommand struct {
	URL string `arg:"" help:"The empty database: postgres://user:password@host/database."`
}

func (c transferCommand) Run(ctx context.Context, t terminal) error {
	settings, err := config.Load(settingsFile)
	if err != nil {
		return err
	}
	ctx, stop := untilStopped(ctx)
	defer stop()
	bar := progressbar.NewOptions64(1,
		progressbar.OptionSetWriter(t.errs),
		progressbar.OptionSetDescription("Rows"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(time.Second/5))
	rows, err := store.Transfer(ctx, settings.DatabaseURL, c.URL, bar)
	if bar.State().CurrentNum > 0 {
		fmt.Fprintln(t.errs)
	}
	if errors.Is(err, store.ErrAddress) {
		return fmt.Errorf("%w: URL: %w", config.ErrInvalid, err)
	}
	if err != nil {
		return fmt.Errorf("the transfer failed: %w", err)
	}
	fmt.Fprintf(t.out, "Copied %d rows from %s; the counts agree. Set DATABASE_URL to the new database, and start the bot.\n",
		rows, settings.DatabaseURL)
	return nil
}
