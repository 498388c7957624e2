package gateway

import (
	"bytes"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"tictactoe/internal/discord"
)

func interaction(data string) string {
	return `{"t":"INTERACTION_CREATE","s":5,"op":0,"d":{"id":"7","token":"secret",` + data + `}}`
}

// alone returns a connection that neither discordgo nor a network is on.
func alone() (socket, owner) {
	o := owner{interactions: make(chan *discord.Interaction, 1)}
	s := socket{newConn(&session{Client: &Client{Owner: o}}, "")}
	s.frames = new(wsutil.Reader)
	return s, o
}

func TestDiscordgoSeesNoEvents(t *testing.T) {
	s, o := alone()
	_ = s.receive([]byte(interaction(`"message":{"components":[{"type":99}]}`)))
	_ = s.receive([]byte(`{"t":"GUILD_CREATE","s":6,"op":0,"d":{"name":"INTERACTION_CREATE"}}`))
	if s.unread.Len() > 0 || s.session.sequence.Load() != 6 {
		t.Errorf("discordgo was given %q, and the sequence is %d, want nothing and 6", &s.unread, s.session.sequence.Load())
	}
	if i := <-o.interactions; i.ID != 7 || len(o.interactions) > 0 {
		t.Errorf("the owner got %+v, and %d more", i, len(o.interactions))
	}
}

func TestAFieldOfAnUnforeseenTypeCostsNoInteraction(t *testing.T) {
	inMemory(t, func(s *stage) {
		p, _ := s.connect(opIdentify)
		p.send(interaction(`"locale":{}`))
		if i, beat := next(s, "the interaction", s.interactions), <-p.said; i.Token != "secret" || string(beat.Data) != "5" {
			s.Errorf("got %+v, and then a heartbeat with %s", i, beat.Data)
		}
	})
}

func TestDiscordgoCannotEndTheSession(t *testing.T) {
	s, _ := alone()
	var sent bytes.Buffer
	s.wire = &sent
	_, _ = s.Write(ws.MustCompileFrame(ws.MaskFrame(ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusNormalClosure, "")))))
	if sent.Len() > 0 || s.ending() == nil || !resumable(s.ending()) {
		t.Errorf("sent %q, and ended with %v", &sent, s.ending())
	}
}

func TestAMessageMayComeInPieces(t *testing.T) {
	inMemory(t, func(s *stage) {
		p, _ := s.connect(opIdentify)
		whole := []byte(interaction(`"locale":"de"`))
		for _, frame := range []ws.Frame{
			ws.NewFrame(ws.OpText, false, whole[:9]), ws.NewPingFrame([]byte("ping")), ws.NewFrame(ws.OpContinuation, true, whole[9:]),
		} {
			for _, b := range ws.MustCompileFrame(frame) {
				_, _ = p.Write([]byte{b})
			}
		}
		if i, pong := next(s, "the interaction", s.interactions), <-p.said; i.Locale != "de" || pong.Kind != "opcode 10: ping" {
			s.Errorf("got %+v and %q", i, pong.Kind)
		}
	})
}

func TestSilenceIsNoticed(t *testing.T) {
	for name, c := range map[string]struct {
		reach func(*stage) *peer
		limit time.Duration
	}{
		"before Hello":      {func(s *stage) *peer { return <-s.calls }, patience},
		"before READY":      {func(s *stage) *peer { return s.greet(opIdentify) }, readyWithin},
		"before RESUMED":    {func(s *stage) *peer { p, _ := s.connect(opIdentify); p.Close(); return s.greet(opResume) }, patience},
		"after a heartbeat": {func(s *stage) *peer { p, _ := s.connect(opIdentify); return p }, heartbeat + patience},
	} {
		inMemory(t, func(s *stage) {
			p, began := c.reach(s), time.Now()
			_ = p.SetReadDeadline(began.Add(c.limit + time.Second))
			if code := p.goodbye(); code != 0 || time.Since(began) != c.limit {
				s.Errorf("%s: closed with %d after %v, want no code after %v", name, code, time.Since(began), c.limit)
			}
		})
	}
}

func TestAProbeWaitsForItsAckBehindABurstOfEvents(t *testing.T) {
	for last, want := range map[string]bool{ack: true, typing: false} {
		inMemory(t, func(s *stage) {
			p, conn := s.connect(opIdentify)
			go func() {
				for _, m := range []string{typing, typing, last} {
					time.Sleep(patience * 2 / 3)
					p.send(m)
				}
			}()
			if got := conn.Probe(); got != want {
				s.Errorf("ending with %s: alive = %v", last, got)
			}
		})
	}
}

func TestAnErrorPageIsNotTakenForFrames(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	conn := (&session{Client: &Client{Transport: server.Client().Transport}}).dial(t.Context(), "ws://"+server.Listener.Addr().String())
	if <-conn.ctx.Done(); !strings.Contains(conn.ending().Error(), "404") {
		t.Errorf("ended with %v", conn.ending())
	}
}

func TestTLSAndAProxy(t *testing.T) {
	sizes := []int{0, 30, 1 << 16, 1 << 20} // Each way to write a frame's length.
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _, _, err := ws.UpgradeHTTP(r, w)
		if err != nil {
			return
		}
		defer conn.Close()
		p := &peer{Conn: conn, said: make(chan said, 9)}
		go p.listen()
		p.send(hello)
		if (<-p.said).Op == opIdentify {
			p.send(ready)
			for _, size := range sizes {
				p.send(interaction(`"locale":"` + strings.Repeat("x", size) + `"`))
			}
		}
		p.goodbye()
	}))
	server.EnableHTTP2 = true // As Discord offers, though an upgrade cannot use it.
	server.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	server.StartTLS()
	defer server.Close()
	address, tunnels := server.Listener.Addr().String(), make(chan string, 9)
	proxy := httptest.NewServer(tunnelTo(address, tunnels))
	defer proxy.Close()
	transport := server.Client().Transport.(*http.Transport)
	transport.Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: proxy.Listener.Addr().String()})

	s := start(t, "wss://"+address, transport)
	defer s.stop()
	for _, size := range sizes {
		if got := len(next(s, "an interaction", s.interactions).Locale); got != size {
			t.Errorf("read %d bytes of %d", got, size)
		}
	}
	if len(tunnels) != 1 || <-tunnels != "CONNECT "+address {
		t.Error("the connection did not go through the proxy")
	}
}

// tunnelTo is a proxy that reaches one address only.
func tunnelTo(address string, asked chan<- string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		asked <- r.Method + " " + r.Host
		far, err := net.Dial("tcp", address)
		if err != nil {
			return
		}
		defer far.Close()
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer near.Close()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
	}
}
