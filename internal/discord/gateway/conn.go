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
	ctx     context.Context // Ends with the connection. Its cause says why.
	cancel  context.CancelCauseFunc

	identified chan struct{} // Signalled when the identify or resume has been sent.
	ready      chan struct{} // Signalled when Discord confirms it.
	acked      chan struct{} // Signalled when Discord acknowledges a heartbeat.

	// Only the read loop uses these.
	frames   *wsutil.Reader
	unread   bytes.Buffer // What discordgo has yet to read.
	gotHello bool

	writing sync.Mutex
	wire    io.Writer   // Nil until the upgrade.
	beating atomic.Bool // Whether discordgo has begun its heartbeats.

	mu        sync.Mutex
	confirmed bool
	ackTimer  *time.Timer // Runs while an ack is due, and ends the connection if none comes.
}

func newConn(s *session, address string) *Conn {
	ctx, cancel := context.WithCancelCause(context.Background())
	return &Conn{
		session:    s,
		address:    address,
		ctx:        ctx,
		cancel:     cancel,
		identified: make(chan struct{}, 1),
		ready:      make(chan struct{}, 1),
		acked:      make(chan struct{}, 1),
	}
}

// Probe sends a heartbeat and reports whether Discord acknowledged it. Messages
// arrive in order, so by then every earlier event has been received.
func (c *Conn) Probe() bool {
	select { // Discard the ack of an earlier heartbeat.
	case <-c.acked:
	default:
	}
	c.sendHeartbeat()
	select {
	case <-c.acked:
	case <-c.ctx.Done():
	}
	return c.ending() == nil
}

func (c *Conn) sendHeartbeat() {
	c.expectAck()
	c.send(ws.NewTextFrame(fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, c.session.sequence.Load())))
}

// ending returns why the connection ended, or nil while it is open.
func (c *Conn) ending() error { return context.Cause(c.ctx) }

// await reports whether a step of the handshake was reached. If not, the connection has ended.
func (c *Conn) await(step <-chan struct{}, limit time.Duration) bool {
	select {
	case <-step:
		return true
	case <-c.ctx.Done():
		return len(step) > 0
	case <-time.After(limit):
		c.cancel(errNoHandshake)
		return false
	}
}

// send ignores a failed write. The read loop will fail too, and may first read a close code that says why.
func (c *Conn) send(frame ws.Frame) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.wire != nil {
		_, _ = c.wire.Write(ws.MustCompileFrame(ws.MaskFrame(frame)))
	}
}

// leave closes the connection and ends its session, so that the bot shows as offline at once.
func (c *Conn) leave() {
	timeout := time.AfterFunc(time.Second, func() { c.cancel(errHungUp) }) // A write can block.
	defer timeout.Stop()
	c.send(ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusNormalClosure, "")))
	c.cancel(errHungUp)
}

func (c *Conn) confirm() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.confirmed = true
	wait.Signal(c.ready)
}

// expectAck starts the ack timer, except during the handshake, which has a time limit of its own.
func (c *Conn) expectAck() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.confirmed && c.ackTimer == nil {
		c.ackTimer = time.AfterFunc(c.session.Patience, func() { c.cancel(errSilent) })
	}
}

// noteMessage stops the ack timer if the message is an ack. Any other message
// restarts it, as the ack may be queued behind thousands of events.
func (c *Conn) noteMessage(isAck bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ackTimer == nil {
		return
	}
	if !isAck {
		c.ackTimer.Reset(c.session.Patience)
		return
	}
	c.ackTimer.Stop()
	c.ackTimer = nil
	wait.Signal(c.acked)
}
