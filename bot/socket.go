package bot

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11

	longestSignal = 256 // Any longer frame is an event.

	interactionEvent = "INTERACTION_CREATE"
	disguisedEvent   = "interaction_create"
)

// A socket is the connection under discordgo's WebSocket. It keeps from
// discordgo what that would mishandle: op 7 and op 11 deadlock its handshake,
// op 9 makes it identify without a pause, and it loses close codes, waits out
// any silence, and leaves with a goodbye that forfeits the resume.
type socket struct {
	net.Conn
	life     context.Context // Its cause is why the connection ended.
	cut      context.CancelCauseFunc
	patience time.Duration
	opened   atomic.Bool // discordgo's handshake is over.
	acked    chan struct{}

	in       *bufio.Reader
	upgraded bool
	unread   []byte

	mu      sync.Mutex
	waiting bool // For a heartbeat's ack.
}

func newSocket(patience time.Duration) *socket {
	life, cut := context.WithCancelCause(context.Background())
	return &socket{life: life, cut: cut, patience: patience, acked: make(chan struct{}, 1)}
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// over returns a dialFunc that connects the socket.
func (s *socket) over(dial dialFunc) dialFunc {
	return func(_ context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(s.life, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(s.life, func() { conn.Close() })
		s.Conn, s.in = conn, bufio.NewReader(conn)
		return s, nil
	}
}

// Write is given one whole frame at a time. It leaves a failure for Read to
// find, as a close code may be waiting there.
func (s *socket) Write(frame []byte) (int, error) {
	if frame[0] == closeFrame {
		s.cut(errHungUp)
	} else {
		s.send(frame)
	}
	return len(frame), nil
}

func (s *socket) send(frame []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	deadline := time.Now().Add(s.patience)
	if frame[0] == textFrame && !s.waiting {
		s.waiting = true
		_ = s.SetReadDeadline(deadline)
	}
	_ = s.SetWriteDeadline(deadline)
	_, _ = s.Conn.Write(frame)
}

func (s *socket) Read(p []byte) (n int, err error) {
	for len(s.unread) == 0 {
		if s.unread, err = s.next(); err != nil {
			s.unread = nil
			s.cut(err)
			return 0, err
		}
	}
	n = copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// next reads the next thing to arrive, and returns as much as discordgo may see of it.
func (s *socket) next() ([]byte, error) {
	if !s.upgraded {
		s.upgraded = true
		return readUpgrade(s.in)
	}
	frame, payload, err := readFrame(s.in)
	if err != nil {
		return nil, err
	}
	if frame[0] == closeFrame && len(payload) >= 2 {
		return nil, closeCode(binary.BigEndian.Uint16(payload))
	}
	var said struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if len(payload) <= longestSignal {
		_ = json.Unmarshal(payload, &said) // Whatever else it is, it is discordgo's.
	}
	s.hear(said.Op == opHeartbeatAck)
	switch {
	case said.Op == opInvalidSession && string(said.Data) != "true": // True allows a resume.
		return nil, errSessionEnded
	case said.Op == opInvalidSession, said.Op == opReconnect:
		return nil, errReconnect
	case said.Op == opHeartbeatAck && !s.opened.Load():
		return nil, nil
	}
	disguiseInteraction(payload)
	return frame, nil
}

// disguiseInteraction renames the event, in place, to one that discordgo passes
// on unread. Its own decoding, which we do not use, is a third of a move's cost.
func disguiseInteraction(payload []byte) {
	if at := bytes.Index(payload, []byte(`"t":"`+interactionEvent+`"`)); at >= 0 {
		copy(payload[at:], `"t":"`+disguisedEvent+`"`)
	}
}

// hear puts off the limit on silence, as an ack may be behind thousands of events.
func (s *socket) hear(ack bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ack {
		s.waiting = false
		_ = s.SetReadDeadline(time.Time{})
		signal(s.acked)
	} else if s.waiting {
		_ = s.SetReadDeadline(time.Now().Add(s.patience))
	}
}

// probe sends a heartbeat and waits for its ack, which follows all earlier events.
func (s *socket) probe(sequence int64) bool {
	drain(s.acked)
	s.send(newFrame(textFrame, fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, sequence)))
	select {
	case <-s.acked:
	case <-s.life.Done():
	}
	return s.life.Err() == nil
}

// leave ends the session too, so that the bot shows as offline at once.
func (s *socket) leave() {
	s.send(newFrame(closeFrame, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")))
	s.cut(errHungUp)
}
