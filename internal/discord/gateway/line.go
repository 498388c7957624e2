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
	// settled is how long a session must last before the pauses between logins start afresh.
	settled = time.Minute
	// resumeAttempts is limited because the host that a session lives on may be gone for good.
	resumeAttempts = 3

	// Discord allows 1,000 logins a day, so one that is spent is not given up soon,
	// nor is the next one hurried. An attempt that never got that far costs nothing.
	readyWithin       = 3 * time.Minute
	longestLoginPause = 12 * time.Minute
	longestDialPause  = time.Minute
)

// An Owner is whom a line works for.
type Owner interface {
	// Login waits for the shard's turn to log in, and returns the gateway's address.
	// The turn lasts until done is called. An error ends the line.
	Login(ctx context.Context) (address string, done func(), err error)
	// Up follows Discord's confirmation of a login or a resume, and Down the end of that connection.
	Up(*Conn)
	Down()
	// Interaction and Event are called in order, on the read loop, so they only hand work on.
	Interaction(*discord.Interaction)
	Event(kind string, data []byte)
}

// A Line is one shard's succession of sessions and connections.
type Line struct {
	Owner      Owner
	Shard      id.Shard
	Token      string // With "Bot " before it.
	Transport  http.RoundTripper
	Log        *slog.Logger
	Patience   time.Duration // For any answer but READY.
	FirstRetry time.Duration
}

// Run keeps the shard connected until ctx ends. It returns early only with the
// error of Owner.Login, or with a CloseCode that no retry can cure.
func (l *Line) Run(ctx context.Context) error {
	if err := l.run(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

func (l *Line) run(ctx context.Context) error {
	afterLogin, afterDial := wait.Pauses(l.FirstRetry, longestLoginPause), wait.Pauses(l.FirstRetry, longestDialPause)
	for {
		address, done, err := l.Owner.Login(ctx)
		if err != nil {
			return err
		}
		s := &session{Line: l}
		conn := s.dial(ctx, address)
		spent := conn.await(conn.greeted, l.Patience)
		done()

		ending, pauses := conn.ending(), afterDial
		if spent {
			afterDial.Reset()
			pauses = afterLogin
			if ending = s.keep(ctx, conn); s.lasted > settled {
				pauses.Reset()
			}
		}
		if ctx.Err() != nil || fatal(ending) {
			return ending
		}
		pause := pauses.NextBackOff()
		l.Log.Warn("starting a new session", "error", ending, "retry_in", pause.Round(time.Millisecond))
		if !wait.Sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// keep serves a connection that has identified, and then resumes for as long as Discord allows.
func (s *session) keep(ctx context.Context, conn *Conn) error {
	// A resume is at once, unless the gateway keeps dropping them.
	resumes := rate.NewLimiter(rate.Every(10*s.FirstRetry), 10)
	for up := conn.await(conn.ready, readyWithin); up; {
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
		if up || !resumable(conn.ending()) || attempt == resumeAttempts || !wait.Sleep(ctx, s.FirstRetry) {
			return conn, up
		}
	}
}

// serve counts the shard as up until its connection ends.
func (s *session) serve(ctx context.Context, conn *Conn) {
	began := time.Now()
	s.Owner.Up(conn)
	s.Log.Info("connected")
	<-conn.life.Done()
	s.Owner.Down()
	s.lasted += time.Since(began)
	if ctx.Err() == nil {
		s.Log.Warn("disconnected", "error", conn.ending())
	}
}
