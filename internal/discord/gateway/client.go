package gateway

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/wait"
)

const (
	// stableAfter is how long a session must last before the pauses between logins start afresh.
	stableAfter = time.Minute
	// resumeAttempts is limited because the host that a session lives on may be gone for good.
	resumeAttempts = 3

	// Discord allows 1,000 logins a day, so we wait long for READY, and long before
	// the next login. A connection that failed before it identified used no login,
	// and is retried sooner.
	readyWithin       = 3 * time.Minute
	longestLoginPause = 12 * time.Minute
	longestDialPause  = time.Minute
)

// An Owner decides when a Client may log in, and receives its events.
type Owner interface {
	// Login waits for the shard's turn to log in, and returns the gateway's address.
	// The turn lasts until done is called. An error ends [Client.Run].
	Login(ctx context.Context) (address string, done func(), err error)
	// Up is called when Discord confirms a login or a resume, and Down when that connection ends.
	Up(*Conn)
	Down()
	// Interaction and Event are called in order on the read loop, so they must not block.
	Interaction(*discord.Interaction)
	Event(kind string, data []byte)
}

// A Client keeps one shard connected, through as many sessions and connections as it takes.
type Client struct {
	Owner      Owner
	Shard      id.Shard
	Token      string // With "Bot " before it.
	Transport  http.RoundTripper
	Log        *slog.Logger
	Patience   time.Duration // How long to wait for any answer but READY.
	FirstRetry time.Duration // The first pause after a failure. Later ones are longer.
}

// Run keeps the shard connected until ctx ends. It returns early only with the
// error of Owner.Login, or with a CloseCode after which no retry can succeed.
func (c *Client) Run(ctx context.Context) error {
	err := c.run(ctx)
	select {
	case <-ctx.Done(): // Being told to stop is no failure.
		return nil
	default:
		return err
	}
}

func (c *Client) run(ctx context.Context) error {
	afterLogin := wait.Pauses(c.FirstRetry, longestLoginPause)
	afterDial := wait.Pauses(c.FirstRetry, longestDialPause)
	for {
		address, done, err := c.Owner.Login(ctx)
		if err != nil {
			return err
		}
		s := &session{Client: c}
		conn := s.dial(ctx, address)
		usedLogin := conn.await(conn.identified, c.Patience)
		done()

		ending := conn.ending()
		pauses := afterDial
		if usedLogin {
			afterDial.Reset()
			pauses = afterLogin
			ending = s.keepAlive(ctx, conn)
			if s.lasted > stableAfter {
				pauses.Reset()
			}
		}
		if ctx.Err() != nil || fatal(ending) {
			return ending
		}
		pause := pauses.NextBackOff()
		c.Log.Warn("starting a new session", "error", ending, "retry_in", pause.Round(time.Millisecond))
		if !wait.Sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// keepAlive serves a connection that has identified, and then resumes for as long as Discord allows.
func (s *session) keepAlive(ctx context.Context, conn *Conn) error {
	// Resumes are immediate, unless the gateway keeps dropping the connection.
	resumes := rate.NewLimiter(rate.Every(10*s.FirstRetry), 10)
	up := conn.await(conn.ready, readyWithin)
	for up {
		s.serve(ctx, conn)
		if !resumable(conn.ending()) || resumes.Wait(ctx) != nil {
			break
		}
		conn, up = s.resume(ctx)
	}
	return conn.ending()
}

func (s *session) resume(ctx context.Context) (conn *Conn, up bool) {
	for attempt := 1; ; attempt++ {
		conn = s.dial(ctx, s.resumeAt)
		up = conn.await(conn.ready, s.Patience)
		if up || !resumable(conn.ending()) || attempt == resumeAttempts {
			return conn, up
		}
		if !wait.Sleep(ctx, s.FirstRetry) {
			return conn, up
		}
	}
}

// serve counts the shard as up until its connection ends.
func (s *session) serve(ctx context.Context, conn *Conn) {
	began := time.Now()
	s.Owner.Up(conn)
	s.Log.Info("connected")
	<-conn.ctx.Done()
	s.Owner.Down()
	s.lasted += time.Since(began)
	if ctx.Err() == nil {
		s.Log.Warn("disconnected", "error", conn.ending())
	}
}
