package fakediscord

// A GatewayFault is something that goes wrong with a gateway connection. Any value
// from 1000 up closes the connection with that code, as in GatewayFault(4004).
type GatewayFault int

// The faults other than a close code.
const (
	// Reconnect sends op 7.
	Reconnect GatewayFault = iota + 1
	// InvalidSession sends op 9, and forgets the session.
	InvalidSession
	// StrayAck sends op 11. A handshake then goes on as usual.
	StrayAck
	// Silence stops acks and events on the connection, and keeps it open.
	Silence
	// Drop cuts the socket without a close frame.
	Drop
)

// A HandshakeFault disrupts the opening of one connection.
type HandshakeFault struct {
	Fault GatewayFault
	// BeforeHello makes it happen as the socket opens, and not in answer to
	// the first identify or resume.
	BeforeHello bool
}

// DisruptHandshakes queues a fault for each of the next n connections.
func (d *Discord) DisruptHandshakes(n int, fault HandshakeFault) {
	defer d.change()()
	for range n {
		d.handshakes = append(d.handshakes, fault)
	}
}

// Disrupt applies a fault to every open connection. Unless it ends their
// sessions (op 9, or close code 4007 or 4009), events are kept for a resume.
func (d *Discord) Disrupt(m GatewayFault) {
	defer d.change()()
	for c := range d.connections {
		c.applyFault(m)
	}
}

// Redeliver sends the last n interactions again.
func (d *Discord) Redeliver(n int) {
	defer d.change()()
	for _, i := range d.interactions[max(0, len(d.interactions)-n):] {
		d.deliver(i)
	}
}

// applyHandshakeFault applies the connection's handshake fault once, and reports whether the handshake goes on.
func (c *connection) applyHandshakeFault() bool {
	m := c.fault.Fault
	c.fault = HandshakeFault{}
	if m != 0 {
		c.applyFault(m)
	}
	return m == 0 || m == StrayAck
}

func (c *connection) applyFault(m GatewayFault) {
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
