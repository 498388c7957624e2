package bot

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"tictactoe/internal/id"
)

var errNoHandshake = errors.New("the gateway did not finish the handshake")

// A session is one identify and its resumes. discordgo's own reconnecting is
// off: it can deadlock, and it retries what can never succeed.
type session struct {
	gateway  *discordgo.Session
	patience time.Duration
	socket   atomic.Pointer[socket]
	resumeAt atomic.Pointer[url.URL] // Set by READY.
	sequence atomic.Int64
	ready    chan struct{}
	released chan struct{} // discordgo has let go of the last socket.
	spoiled  bool          // It cannot be resumed.
}

func newSession(r *rest, shard id.Shard, patience time.Duration, onEvent func(*discordgo.Event)) *session {
	s := &session{patience: patience, ready: make(chan struct{}, 1), released: make(chan struct{}, 1)}
	g, _ := discordgo.New(r.token) // It cannot fail.
	g.Client = &http.Client{Transport: r.client.Transport, Timeout: patience}
	g.ShardID, g.ShardCount = shard.Number, shard.Count
	g.Identify.Intents = discordgo.IntentGuilds
	g.ShouldReconnectOnError, g.StateEnabled, g.Compress = false, false, false
	g.SyncEvents = true // Keeps a server's comings and goings in order.
	g.LogLevel = -1     // Its messages can quote payloads, and so tokens.
	g.Dialer = &websocket.Dialer{
		HandshakeTimeout:  patience,
		NetDialContext:    s.dialWith((&net.Dialer{}).DialContext),
		NetDialTLSContext: s.dialWith((&tls.Dialer{}).DialContext),
		Proxy:             s.redirect,
	}
	g.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.released) })
	g.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		onEvent(e)
		s.note(e)
	})
	s.gateway = g
	return s
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

func (s *session) dialWith(dial dialFunc) dialFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		sock := newSocket(conn, s.patience, !s.resumable())
		s.socket.Store(sock)
		return sock, nil
	}
}

// redirect sends a resume to the host that READY named, which discordgo ignores.
// The dialer's proxy hook is the one place where the address can be changed.
func (s *session) redirect(req *http.Request) (*url.URL, error) {
	if at := s.resumeAt.Load(); at != nil {
		req.URL.Host, req.Host = at.Host, at.Host
	}
	return nil, nil
}

func (s *session) resumable() bool { return s.resumeAt.Load() != nil }

func (s *session) note(e *discordgo.Event) {
	s.sequence.Store(e.Sequence)
	if e.Type == "READY" {
		var ready struct {
			URL string `json:"resume_gateway_url"`
		}
		if json.Unmarshal(e.RawData, &ready) == nil {
			if at, err := url.Parse(ready.URL); err == nil && at.Host != "" {
				s.resumeAt.Store(at)
			}
		}
	}
	if e.Type == "READY" || e.Type == "RESUMED" {
		signal(s.ready)
	}
}

// open identifies or resumes, and returns once Discord has confirmed that.
func (s *session) open(ctx context.Context) error {
	s.socket.Store(nil)
	drain(s.ready)
	drain(s.released)
	opened := make(chan error, 1)
	go func() { opened <- s.gateway.Open() }()
	timeout := time.After(s.patience)
	select {
	case err := <-opened:
		if err != nil {
			return withoutURL(err)
		}
	case <-timeout:
		s.spoiled = true // Open may have deadlocked, and nothing frees it.
		return errNoHandshake
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case <-s.ready:
		return nil
	case <-s.socket.Load().closed:
	case <-timeout:
	case <-ctx.Done():
	}
	s.release(ctx)
	return errNoHandshake
}

// release cuts an opened socket and waits until discordgo can open another.
func (s *session) release(ctx context.Context) {
	s.socket.Load().Close()
	select {
	case <-s.released:
	case <-time.After(s.patience + 2*time.Second): // Its Close sleeps for a second.
		s.spoiled = true
	case <-ctx.Done():
	}
}

// hangUp cuts whatever is left of the connection, and returns Discord's close code.
func (s *session) hangUp() int {
	sock := s.socket.Load()
	if sock == nil {
		return 0
	}
	sock.Close()
	code, rejected := sock.ending()
	s.spoiled = s.spoiled || rejected || code == closeBadSequence || code == closeTimedOut
	return code
}
