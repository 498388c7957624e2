package fakediscord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opPresence       opcode = 3
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

const (
	closeUnknownOpcode        = 4001
	closeDecodeError          = 4002
	closeNotAuthenticated     = 4003
	closeAuthenticationFailed = 4004
	closeAlreadyAuthenticated = 4005
	closeInvalidSequence      = 4007
	closeSessionTimedOut      = 4009
	closeInvalidShard         = 4010
	closeShardingRequired     = 4011
	closeInvalidVersion       = 4012
	closeInvalidIntents       = 4013
	closeDisallowedIntents    = 4014
)

type frame struct {
	Op       opcode          `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence int             `json:"s,omitempty"`
	Event    string          `json:"t,omitempty"`
}

var invalidSession = frame{Op: opInvalidSession, Data: encode(false)}

// A connection is one socket to the gateway.
type connection struct {
	discord *Discord
	socket  *websocket.Conn
	session *session // nil until it identifies or resumes
	fault   HandshakeFault
	silent  bool // sends nothing, and ignores all but a close
}

// WaitConnected waits until exactly n sessions are connected and hearing events.
func (d *Discord) WaitConnected(ctx context.Context, n int) error {
	return d.Await(ctx, func() bool {
		defer d.read()()
		live := 0
		for c := range d.connections {
			if c.session != nil && !c.silent {
				live++
			}
		}
		return live == n
	})
}

// serveGateway takes the lock for each step of a connection's life.
func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	defer socket.Close()
	c := &connection{discord: d, socket: socket}

	done := d.change()
	c.open(r.URL.Query().Get("v"))
	done()
	for {
		_, data, err := socket.ReadMessage()
		done := d.change()
		if err != nil {
			c.closed(err)
			done()
			return
		}
		if !c.silent {
			c.receive(data)
		}
		done()
	}
}

func (c *connection) open(version string) {
	d := c.discord
	d.connections[c] = true
	if len(d.handshakes) > 0 {
		c.fault = d.handshakes[0]
		d.handshakes = d.handshakes[1:]
	}
	if version != "9" {
		c.refuse(closeInvalidVersion, "Invalid API version")
		return
	}
	if c.fault.BeforeHello && !c.applyHandshakeFault() {
		return
	}
	hello := map[string]int64{"heartbeat_interval": d.options.Heartbeat.Milliseconds()}
	c.send(frame{Op: opHello, Data: encode(hello)})
}

func (c *connection) receive(data []byte) {
	var f frame
	if json.Unmarshal(data, &f) != nil {
		c.refuse(closeDecodeError, "Decode error")
		return
	}
	opening := f.Op == opIdentify || f.Op == opResume
	switch {
	case f.Op == opHeartbeat:
		c.discord.log.Heartbeats++
		c.send(frame{Op: opHeartbeatAck})
	case opening && c.session != nil:
		c.refuse(closeAlreadyAuthenticated, "Already authenticated")
	case opening:
		c.handshake(f)
	case c.session == nil:
		c.refuse(closeNotAuthenticated, "Not authenticated")
	case f.Op != opPresence:
		c.refuse(closeUnknownOpcode, "Unknown opcode")
	}
}

func (c *connection) closed(err error) {
	bye, ok := errors.AsType[*websocket.CloseError](err)
	if ok && bye.Code != websocket.CloseAbnormalClosure && c.discord.connections[c] {
		c.discord.log.CloseCodes = append(c.discord.log.CloseCodes, bye.Code)
		if bye.Code == websocket.CloseNormalClosure || bye.Code == websocket.CloseGoingAway {
			c.endSession()
		}
	}
	c.drop()
}

func (c *connection) send(f frame) {
	if c.silent {
		return
	}
	// A bot that has stopped reading must not hold the lock for ever.
	if c.socket.SetWriteDeadline(time.Now().Add(answerWindow)) != nil || c.socket.WriteJSON(f) != nil {
		c.silent = true // the reader finds out why, and may yet read a close code
	}
}

// refuse closes the connection over something that the bot did wrong.
func (c *connection) refuse(code int, reason string) {
	c.discord.logViolation("gateway", code, reason)
	c.closeWith(code, reason)
}

func (c *connection) closeWith(code int, reason string) {
	if code == closeInvalidSequence || code == closeSessionTimedOut {
		c.endSession()
	}
	// The socket stays open for the bot to close: cutting it with a heartbeat
	// unread would reset it, and the bot might never read the code.
	deadline := time.Now().Add(answerWindow)
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), deadline)
	_ = c.socket.NetConn().SetReadDeadline(deadline)
	c.leaveSession()
	c.silent = true
}

// drop cuts the socket and leaves its session to be resumed.
func (c *connection) drop() {
	c.leaveSession()
	c.silent = true
	c.socket.Close()
	delete(c.discord.connections, c)
}

func (c *connection) leaveSession() {
	if c.session != nil {
		c.session.connection = nil
		c.session = nil
	}
}

func (c *connection) endSession() {
	if c.session != nil {
		delete(c.discord.sessions, c.session.id)
		c.leaveSession()
	}
}
