package bot

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one identify and its resumes. discordgo's own reconnecting is
// off, as it retries what can never succeed.
type session struct {
	gateway  *discordgo.Session
	patience time.Duration
	resumeAt atomic.Pointer[url.URL] // Set by READY.
	ready    chan struct{}
	holding  bool          // discordgo has a socket,
	released chan struct{} // and lets go of it a second after it is cut.
}

func (s *shard) newSession(address string) *session {
	g, _ := discordgo.New(s.bot.rest.token) // It cannot fail.
	g.Client = &http.Client{Transport: knownGateway(address)}
	g.ShardID, g.ShardCount = s.id.Number, s.id.Count
	g.Identify.Intents = discordgo.IntentGuilds
	g.ShouldReconnectOnError, g.StateEnabled, g.Compress = false, false, false
	g.SyncEvents = true // Keeps a server's comings and goings in order.
	g.LogLevel = -1     // Its messages can quote payloads, and so tokens.

	current := &session{gateway: g, patience: s.bot.patience, ready: make(chan struct{}, 1), released: make(chan struct{}, 1)}
	g.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(current.released) })
	g.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		s.receive(e)
		current.note(e)
	})
	return current
}

// A knownGateway answers discordgo's request for the gateway's address, which
// nothing could cancel, with what Discord has already told us.
type knownGateway string

func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body := strings.NewReader(fmt.Sprintf(`{"url":%q}`, address))
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(body)}, nil
}

func (s *session) note(e *discordgo.Event) {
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

// redirect sends a resume to the host that READY named, which discordgo ignores.
// The dialer's proxy hook is the one place where the address can be changed.
func (s *session) redirect(req *http.Request) (*url.URL, error) {
	if at := s.resumeAt.Load(); at != nil {
		req.URL.Host, req.Host = at.Host, at.Host
	}
	return nil, nil
}

// open identifies the first time and resumes after that. It returns once
// Discord has confirmed either.
func (s *session) open(ctx context.Context) (*socket, error) {
	if s.holding {
		select {
		case <-s.released:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	drain(s.released) // discordgo may have closed twice.
	drain(s.ready)
	sock := newSocket(s.patience)
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	spare := context.AfterFunc(ctx, func() { sock.cut(errNoHandshake) })
	defer spare()

	s.gateway.Dialer = &websocket.Dialer{
		NetDialContext:    sock.over(new(net.Dialer).DialContext),
		NetDialTLSContext: sock.over(new(tls.Dialer).DialContext),
		Proxy:             s.redirect,
	}
	err := s.gateway.Open()
	if s.holding = err == nil; err != nil {
		sock.cut(err)
	}
	sock.opened.Store(true)
	select {
	case <-s.ready:
		return sock, nil
	case <-sock.life.Done():
		return nil, context.Cause(sock.life)
	}
}
