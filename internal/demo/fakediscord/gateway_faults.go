package fakediscord

// A Mishap is something that the gateway does out of turn. Any value from 1000
// up closes the connection with that code, as in Mishap(4004).
type Mishap int

// The mishaps other than a close code.
const (
	// Reconnect sends op 7.
	Reconnect Mishap = iota + 1
	// InvalidSession sends op 9, and forgets the session.
	InvalidSession
	// StrayAck sends op 11. A handshake then goes on as usual.
	StrayAck
	// Silence stops acks and events on the connection, and keeps it open.
	Silence
	// Drop cuts the socket without a close frame.
	Drop
)

// A HandshakeFault spoils the opening of one connection.
type HandshakeFault struct {
	Mishap Mishap
	// BeforeHello makes it strike as the socket opens, and not in answer to
	// the first identify or resume.
	BeforeHello bool
}

// SpoilHandshakes queues a fault for each of the next n connections.
func (d *Discord) SpoilHandshakes(n int, fault HandshakeFault) {
	defer d.change()()
	for range n {
		d.handshakes = append(d.handshakes, fault)
	}
}

// Disrupt visits a mishap on every open connection. Unless it ends their
// sessions (op 9, or close code 4007 or 4009), events are kept for a resume.
func (d *Discord) Disrupt(m Mishap) {
	defer d.change()()
	for c := range d.connections {
		c.suffer(m)
	}
}

// Redeliver sends the last n interactions again.
func (d *Discord) Redeliver(n int) {
	defer d.change()()
	for _, i := range d.interactions[max(0, len(d.interactions)-n):] {
		d.deliver(i)
	}
}

// misbehave spends the connection's handshake fault, and reports whether the handshake goes on.
func (c *connection) misbehave() bool {
	m := c.fault.Mishap
	c.fault = HandshakeFault{}
	if m != 0 {
		c.suffer(m)
	}
	return m == 0 || m == StrayAck
}

func (c *connection) suffer(m Mishap) {
	switch m {
	case Reconnect:
		c.send(frame{Op: opReconnect})
		c.silent = true
	case InvalidSession:
		c.endSession()
		c.send(invalidSession)
	case StrayAck:
		c.send(frame{Op: opHeartbeatAck})
	case Silence:
		c.silent = true
	case Drop:
		c.drop()
	default:
		c.closeWith(int(m), "")
	}
}
