package gateway

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"tictactoe/internal/wait"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
)

// A Conn is one connection to the gateway.
type Conn struct {
	session *session
	address string
	life    context.Context // Its cause is why the connection ended.
	cut     context.CancelCauseFunc

	// Each is signalled when: the identify or resume goes out, Discord confirms it, an ack comes.
	greeted, ready, acked chan struct{}

	// These are the read loop's.
	frames *wsutil.Reader
	unread bytes.Buffer // What discordgo has yet to read.
	hello  bool

	writing sync.Mutex
	wire    io.Writer // Nil until the upgrade.
	beating atomic.Bool

	mu        sync.Mutex
	confirmed bool
	silence   *time.Timer // Runs while an ack is due.
}

func newConn(s *session, address string) *Conn {
	life, cut := context.WithCancelCause(context.Background())
	return &Conn{
		session: s, address: address, life: life, cut: cut,
		greeted: make(chan struct{}, 1), ready: make(chan struct{}, 1), acked: make(chan struct{}, 1),
	}
}

// Probe sends a heartbeat and reports whether its ack came, which follows all earlier events.
func (c *Conn) Probe() bool {
	select {
	case <-c.acked:
	default:
	}
	c.expectAck()
	c.send(ws.NewTextFrame(fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, c.session.sequence.Load())))
	select {
	case <-c.acked:
	case <-c.life.Done():
	}
	return c.ending() == nil
}

// ending is why the connection ended, or nil.
func (c *Conn) ending() error { return context.Cause(c.life) }

// await reports whether a step of the handshake was reached. If not, the connection has ended.
func (c *Conn) await(step <-chan struct{}, limit time.Duration) bool {
	select {
	case <-step:
		return true
	case <-c.life.Done():
		return len(step) > 0
	case <-time.After(limit):
		c.cut(errNoHandshake)
		return false
	}
}

// send leaves a failure for the read loop to find, as a close code may be waiting there.
func (c *Conn) send(frame ws.Frame) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.wire != nil {
		_, _ = c.wire.Write(ws.MustCompileFrame(ws.MaskFrame(frame)))
	}
}

// leave ends the session too, so that the bot shows as offline at once.
func (c *Conn) leave() {
	defer time.AfterFunc(time.Second, func() { c.cut(errHungUp) }).Stop() // A write can block.
	c.send(ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusNormalClosure, "")))
	c.cut(errHungUp)
}

func (c *Conn) confirm() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.confirmed = true
	wait.Signal(c.ready)
}

// expectAck starts the limit on silence. Until Discord has confirmed, the handshake's own limit holds.
func (c *Conn) expectAck() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.confirmed && c.silence == nil {
		c.silence = time.AfterFunc(c.session.Patience, func() { c.cut(errSilent) })
	}
}

// hear puts off the limit on silence, as an ack may be behind thousands of events.
func (c *Conn) hear(ack bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.silence == nil:
	case ack:
		c.silence.Stop()
		c.silence = nil
		wait.Signal(c.acked)
	default:
		c.silence.Reset(c.session.Patience)
	}
}
