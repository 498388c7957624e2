package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"tictactoe/internal/id"
)

const (
	postgresConnections = 16
	migrationLock       = -1 // Every other advisory lock is a server's ID.
)

type postgres struct{ db *sql.DB }

func openPostgres(ctx context.Context, address string) (*Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, ErrAddress // The driver's own words may quote the password.
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = workLimit
	}
	// A process that hangs must not keep a server locked for the others.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = strconv.FormatInt(workLimit.Milliseconds(), 10)
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	if err := migratePostgres(ctx, db); err != nil {
		return nil, errors.Join(fmt.Errorf("PostgreSQL: %w", err), db.Close())
	}
	return &Store{db, postgres{db}}, nil
}

func (p postgres) write(ctx context.Context, guild id.Guild) (transaction, error) {
	// Each statement must see what the lock's last holder committed.
	return beginPooled(ctx, p.db, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, func(t transaction) error {
		_, err := t.exec("SELECT pg_advisory_xact_lock($1)", int64(guild))
		return err
	})
}

func (postgres) close() {}

func postgresConstraint(err error) bool {
	const integrityClass = "23"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && strings.HasPrefix(failure.Code, integrityClass)
}
