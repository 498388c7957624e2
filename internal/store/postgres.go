package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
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
	db, err := connectPostgres(address)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, db); err != nil {
		return nil, errors.Join(fmt.Errorf("PostgreSQL: %w", err), db.Close())
	}
	return &Store{db, postgres{db}}, nil
}

func connectPostgres(address string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, ErrAddress // The driver's own words may quote the password.
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = workLimit
	}
	config.AfterConnect = limitIdling
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return db, nil
}

// limitIdling keeps a process that hangs from leaving a server locked for the
// others. It is a statement, because PgBouncer refuses it as a start-up parameter.
func limitIdling(ctx context.Context, conn *pgconn.PgConn) error {
	return conn.Exec(ctx, fmt.Sprint("SET idle_in_transaction_session_timeout = ", workLimit.Milliseconds())).Close()
}

func (p postgres) write(ctx context.Context, guild id.Guild, d durability) (transaction, error) {
	lock := "SELECT pg_advisory_xact_lock($1)"
	if d == unsynced {
		lock += ", set_config('synchronous_commit', 'off', TRUE)" // For this transaction only.
	}
	// Each statement must see what the lock's last holder committed.
	return beginPooled(ctx, p.db, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, func(t transaction) error {
		_, err := t.exec(lock, int64(guild))
		return err
	})
}

func (p postgres) read(ctx context.Context) (transaction, error) { return beginSnapshot(ctx, p.db) }

func (postgres) check() error { return nil }

func (postgres) scrub(context.Context, Urgency) error { return nil }

func (p postgres) close() error { return p.db.Close() }

func isPostgresConstraint(err error) bool {
	const integrityClass = "23"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && strings.HasPrefix(failure.Code, integrityClass)
}
