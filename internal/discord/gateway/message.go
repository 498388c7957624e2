package gateway

import (
	"bytes"
	"cmp"
	"encoding/json"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gobwas/ws"

	"tictactoe/internal/discord"
	"tictactoe/internal/wait"
)

type opcode int

const (
	opEvent          opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opAck            opcode = 11
)

const interactionEvent = "INTERACTION_CREATE"

// emptyEvent ends discordgo's handshake.
const emptyEvent = `{"op":0}`

type message[Data any] struct {
	Op       opcode `json:"op"`
	Kind     string `json:"t,omitempty"`
	Sequence int64  `json:"s,omitempty"`
	Data     Data   `json:"d"`
}

type resume struct {
	Token    string `json:"token"`
	Session  string `json:"session_id"`
	Sequence int64  `json:"seq"`
}

// sendFromDiscordgo sends one of discordgo's messages. It drops the first heartbeat and
// numbers the others, and turns an identify into a resume if there is a session to resume.
func (c *Conn) sendFromDiscordgo(payload []byte) {
	var m message[json.RawMessage]
	_ = json.Unmarshal(payload, &m) // discordgo has just encoded it.
	switch m.Op {
	case opHeartbeat:
		if !c.beating.Swap(true) { // The first comes at once, in the midst of the handshake.
			return
		}
		c.sendHeartbeat()
		return
	case opIdentify:
		if s := c.session; s.id != "" {
			payload, _ = json.Marshal(message[resume]{Op: opResume, Data: resume{s.Token, s.id, s.sequence.Load()}})
		}
		defer wait.Signal(c.identified)
	}
	c.send(ws.NewTextFrame(payload))
}

// receive acts on one of the gateway's messages, and passes on as much as discordgo may see.
func (c *Conn) receive(payload []byte) error {
	if err := c.ending(); err != nil { // Discord will send the message again after a resume.
		return err
	}
	// Nearly every message is an interaction, which is worth decoding in one pass.
	// Version 2 of the JSON package is quicker, and what it refuses is read again below.
	if bytes.Contains(payload, []byte(interactionEvent)) {
		var m message[discord.Interaction]
		if jsonv2.Unmarshal(payload, &m, jsontext.AllowDuplicateNames(true)) == nil && m.Kind == interactionEvent {
			c.noteMessage(false)
			c.session.Owner.Interaction(&m.Data)
			c.noteSequence(m.Sequence)
			return nil
		}
	}
	var m message[json.RawMessage]
	if err := json.Unmarshal(payload, &m); err != nil {
		c.session.Log.Error("cannot read a message from the gateway", "error", err)
		return nil
	}
	c.noteMessage(m.Op == opAck)
	switch {
	case m.Op == opEvent:
		c.event(m.Kind, m.Data)
		c.noteSequence(m.Sequence)
		return nil
	case m.Op == opInvalidSession && string(m.Data) != "true": // True allows a resume.
		return errSessionEnded
	case m.Op == opInvalidSession, m.Op == opReconnect:
		return errReconnect
	case m.Op == opAck && !c.gotHello:
		return nil
	case m.Op == opHello:
		c.gotHello = true
		if err := c.passToDiscordgo(payload); err != nil {
			return err
		}
		return c.passToDiscordgo([]byte(emptyEvent))
	}
	return c.passToDiscordgo(payload)
}

func (c *Conn) event(kind string, data []byte) {
	s := c.session
	switch kind {
	case interactionEvent:
		var i discord.Interaction
		// The fields that do decode are kept, so one of an unforeseen type does not cost the member an answer.
		if err := json.Unmarshal(data, &i); err != nil {
			s.Log.Warn("cannot read all of an interaction", "error", err)
		}
		s.Owner.Interaction(&i)
		return
	case "READY":
		var ready struct {
			Session  string `json:"session_id"`
			ResumeAt string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(data, &ready) // The owner reads it too, and reports a bad one.
		s.id = ready.Session
		s.resumeAt = cmp.Or(ready.ResumeAt, c.address)
		defer c.confirm()
	case "RESUMED":
		defer c.confirm()
	}
	s.Owner.Event(kind, data)
}

// noteSequence keeps an event's number, unless it is 0, for heartbeats and for a resume.
func (c *Conn) noteSequence(sequence int64) {
	if sequence != 0 {
		c.session.sequence.Store(sequence)
	}
}

// passToDiscordgo queues a message for discordgo to read.
func (c *Conn) passToDiscordgo(payload []byte) error {
	return ws.WriteFrame(&c.unread, ws.NewTextFrame(payload))
}
