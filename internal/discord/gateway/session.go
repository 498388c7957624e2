package gateway

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one login and its resumes.
type session struct {
	*Client
	id, resumeAt string       // From READY.
	sequence     atomic.Int64 // Of the latest event.
	lasted       time.Duration
}

// dial starts a connection, which identifies the first time and resumes after
// that. The connection is closed when ctx ends.
func (s *session) dial(ctx context.Context, address string) *Conn {
	conn := newConn(s, address)
	stopWatching := context.AfterFunc(ctx, conn.leave)
	context.AfterFunc(conn.ctx, func() { stopWatching() })

	g, _ := discordgo.New(s.Token) // It cannot fail.
	g.ShardID = s.Shard.Number
	g.ShardCount = s.Shard.Count
	g.Identify.Intents = discordgo.IntentGuilds
	g.ShouldReconnectOnError = false
	g.StateEnabled = false
	g.Compress = false
	g.LogLevel = -1 // Its messages can quote payloads, and so tokens.
	g.Client = &http.Client{Transport: knownGateway(address)}
	dial := func(context.Context, string, string) (net.Conn, error) { return socket{conn}, nil }
	g.Dialer = &websocket.Dialer{NetDialContext: dial, NetDialTLSContext: dial}
	go func() {
		if err := g.Open(); err != nil {
			conn.cancel(err)
		}
	}()
	return conn
}

// A knownGateway answers discordgo's request for the gateway's address.
type knownGateway string

func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body := strings.NewReader(fmt.Sprintf(`{"url":%q}`, address))
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(body)}, nil
}
