package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tictactoe/config"
	"tictactoe/internal/checkup"
	"tictactoe/internal/store"
)

type doctorCommand struct{}

func (doctorCommand) Run(ctx context.Context, t terminal) error {
	report := &checkup.Report{Out: t.out}
	examine(ctx, report)
	if report.Failed {
		return errors.New("the bot cannot work until each line with a ✗ is cured")
	}
	return nil
}

func examine(ctx context.Context, report *checkup.Report) {
	c, err := config.Load(settingsFile)
	if err != nil {
		report.Fail("settings", err)
		return
	}
	report.Pass("settings", "all are well formed, for tictactoe "+version())
	examineDatabase(ctx, c.DatabaseURL, report)
	if c.Token == "" {
		report.Fail("token", checkup.ErrNoToken)
		return
	}
	checkup.Examine(ctx, c, report)
}

func examineDatabase(ctx context.Context, address string, report *checkup.Report) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	name := store.Describe(address)
	switch format, err := store.Inspect(ctx, address); {
	case err != nil:
		report.Fail("database", fmt.Errorf("mend %s, or DATABASE_URL: %w", name, err))
	case format.IsNew():
		report.Warn("database", "the bot will make a new one at "+name+": if it has played before, correct DATABASE_URL")
	case format.Stored < format.Known:
		report.Warn("database", fmt.Sprintf("back up %s, as the bot will upgrade it from format %d to %d",
			name, format.Stored, format.Known))
	default:
		report.Pass("database", fmt.Sprintf("%s, format %d", name, format.Stored))
	}
}
