package gateway

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

const (
	patience  = 15 * time.Second
	heartbeat = 41250 * time.Millisecond

	hello   = `{"t":null,"s":null,"op":10,"d":{"heartbeat_interval":41250}}`
	ready   = `{"t":"READY","s":1,"op":0,"d":{"session_id":"abc","resume_gateway_url":"ws://127.0.0.1:2"}}`
	resumed = `{"t":"RESUMED","s":9,"op":0,"d":{}}`
	typing  = `{"t":"TYPING_START","s":2,"op":0,"d":{"op":7}}`
	ack     = `{"t":null,"s":null,"op":11,"d":null}`
)

// An owner keeps what a client gives it.
type owner struct {
	address      string
	ups          chan *Conn
	interactions chan *discord.Interaction
}

func (o owner) Login(context.Context) (string, func(), error) { return o.address, func() {}, nil }
func (o owner) Up(c *Conn)                                    { o.ups <- c }
func (o owner) Down()                                         {}
func (o owner) Interaction(i *discord.Interaction)            { o.interactions <- i }
func (o owner) Event(string, []byte)                          {}

// A stage is a running client. The test plays the gateway.
type stage struct {
	*testing.T
	owner
	calls chan *peer
	stop  context.CancelFunc
	ended chan error
}

func start(t *testing.T, address string, transport http.RoundTripper) *stage {
	ctx, stop := context.WithCancel(t.Context())
	s := &stage{T: t, owner: owner{address, make(chan *Conn, 99), make(chan *discord.Interaction, 99)}, stop: stop, ended: make(chan error, 1)}
	client := Client{
		Owner: s.owner, Shard: id.Shard{Count: 1}, Token: "Bot token", Transport: transport,
		Log: slog.New(slog.DiscardHandler), Patience: patience, FirstRetry: time.Second / 2,
	}
	go func() { s.ended <- client.Run(ctx) }()
	return s
}

// inMemory runs a test on pipes and a simulated clock, so its waits are exact and free.
func inMemory(t *testing.T, test func(*stage)) {
	synctest.Test(t, func(t *testing.T) {
		calls := make(chan *peer, 9999)
		s := start(t, "ws://127.0.0.1:1", &http.Transport{DialContext: func(_ context.Context, _, address string) (net.Conn, error) {
			ours, theirs := net.Pipe()
			go func() {
				if _, err := ws.Upgrade(theirs); err == nil {
					p := &peer{Conn: theirs, address: address, said: make(chan said, 99)}
					calls <- p
					p.listen()
				}
			}()
			return ours, nil
		}})
		s.calls = calls
		defer time.Sleep(time.Minute) // discordgo sleeps as it closes.
		defer s.stop()
		defer synctest.Wait()
		test(s)
	})
}

// A peer is the gateway's end of a connection.
type peer struct {
	net.Conn
	address string
	said    chan said // Closed with the connection.
}

// said is a message of the bot's, or its close code.
type said struct {
	message[json.RawMessage]
	code ws.StatusCode
}

func (p *peer) listen() {
	defer close(p.said)
	for {
		frames, err := wsutil.ReadClientMessage(p, nil)
		if err != nil {
			return
		}
		var m said
		if frames[0].OpCode == ws.OpClose {
			m.code, _ = ws.ParseCloseFrameData(frames[0].Payload)
		} else if json.Unmarshal(frames[0].Payload, &m.message) != nil {
			m.Kind = fmt.Sprintf("opcode %d: %s", frames[0].OpCode, frames[0].Payload)
		}
		p.said <- m
	}
}

func (p *peer) send(messages ...string) {
	for _, m := range messages {
		_ = wsutil.WriteServerText(p, []byte(m)) // The bot may have hung up.
	}
}

func (p *peer) closeWith(code CloseCode) {
	_ = ws.WriteFrame(p, ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusCode(code), "because")))
}

// goodbye waits for the connection's end, and returns the bot's close code, or 0.
func (p *peer) goodbye() (code ws.StatusCode) {
	for m := range p.said {
		code = m.code
	}
	return code
}

func next[T any](s *stage, what string, from <-chan T) (v T) {
	limit := time.Minute
	if s.calls != nil { // The clock is simulated.
		limit = time.Hour
	}
	s.Helper()
	select {
	case v = <-from:
	case <-time.After(limit):
		s.Fatal("gave up waiting for", what)
	}
	return v
}

// greet takes the next connection as far as its identify or resume.
func (s *stage) greet(want opcode) *peer {
	s.Helper()
	p := next(s, "a connection", s.calls)
	p.send(hello)
	if got := next(s, "a greeting", p.said); got.Op != want {
		s.Fatalf("greeted with op %d, want %d", got.Op, want)
	}
	synctest.Wait() // Or discordgo's heartbeat could wait for a lock, which stops the simulated clock.
	return p
}

func (s *stage) connect(want opcode) (*peer, *Conn) {
	s.Helper()
	p := s.greet(want)
	p.send(map[opcode]string{opIdentify: ready, opResume: resumed}[want])
	return p, next(s, "the shard to be up", s.ups)
}
