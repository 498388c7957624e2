package main

import (
	"context"
	"fmt"

	"tictactoe/config"
	"tictactoe/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"Where to put the copy; it must not exist yet."`
}

func (b backupCommand) Run(ctx context.Context, t terminal) error {
	c, err := config.Load(settingsFile)
	if err != nil {
		return err
	}
	ctx, stop := untilStopped(ctx)
	defer stop()
	if err := store.Backup(ctx, c.DatabaseURL, b.File); err != nil {
		return err
	}
	fmt.Fprintf(t.errs, "Copied %s to %s.\n", c.DatabaseURL, b.File)
	return nil
}
