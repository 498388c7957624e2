package bot

import (
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

var errSessionEnded = errors.New("the gateway ended the session")

// A socket is the connection under discordgo's WebSocket. From here we get what
// discordgo has no setting for: a limit on silence, the code with which Discord
// closed, no identify that we have not paced, and no goodbye that would forfeit
// the resume.
type socket struct {
	net.Conn
	patience time.Duration
	closed   chan struct{}
	heard    chan struct{} // Signalled by whatever arrives.

	mu          sync.Mutex
	mayIdentify bool
	rejected    bool   // discordgo tried to identify again, as it does on op 9.
	waiting     bool   // For an answer to something that we sent.
	tail        []byte // The last bytes read.
	closing     sync.Once
}

func newSocket(conn net.Conn, patience time.Duration, mayIdentify bool) *socket {
	return &socket{Conn: conn, patience: patience, mayIdentify: mayIdentify, closed: make(chan struct{}), heard: make(chan struct{}, 1)}
}

// Write is given one whole frame at a time.
func (s *socket) Write(frame []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case frame[0] == closeFrame:
		return len(frame), s.Close()
	case isIdentify(frame) && !s.mayIdentify:
		s.rejected = true
		return 0, errors.Join(errSessionEnded, s.Close())
	case isIdentify(frame):
		s.mayIdentify = false
	}
	// The gateway answers everything that we send, so silence from now on means that it is gone.
	deadline := time.Now().Add(s.patience)
	if !s.waiting && frame[0] == textFrame {
		s.waiting = true
		_ = s.SetReadDeadline(deadline) // If the socket is closed, the write says so.
	}
	_ = s.SetWriteDeadline(deadline)
	return s.Conn.Write(frame)
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n == 0 {
		return n, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting {
		s.waiting = false
		_ = s.SetReadDeadline(time.Time{})
	}
	s.tail = append(s.tail, p[max(0, n-longestControlFrame):n]...)
	s.tail = s.tail[:copy(s.tail, s.tail[max(0, len(s.tail)-longestControlFrame):])]
	signal(s.heard)
	return n, err
}

// Close cuts the connection without a word, which leaves the session open to a resume.
func (s *socket) Close() (err error) {
	s.closing.Do(func() {
		close(s.closed)
		err = s.Conn.Close()
	})
	return err
}

// sayGoodbye ends the session, so that the bot shows as offline at once.
func (s *socket) sayGoodbye() {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.SetWriteDeadline(time.Now().Add(time.Second))
	_, _ = s.Conn.Write(newFrame(closeFrame, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))) // Only a courtesy.
}

// probe sends a heartbeat and reports whether anything arrives after it.
func (s *socket) probe(sequence int64) bool {
	drain(s.heard)
	if _, err := s.Write(newFrame(textFrame, fmt.Appendf(nil, `{"op":1,"d":%d}`, sequence))); err != nil {
		return false
	}
	select {
	case <-s.heard:
		return true
	case <-s.closed:
		return false
	}
}

// ending returns Discord's close code, if it gave one, and whether it sent op 9.
func (s *socket) ending() (code int, rejected bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return closeCode(s.tail), s.rejected
}
