package fakediscord

import (
	"fmt"
	"slices"
	"time"
)

// EventKind says what an Event was.
type EventKind string

// The things that members can see happen.
const (
	Posted           EventKind = "posted"
	Edited           EventKind = "edited"
	Deleted          EventKind = "deleted"
	Suggested        EventKind = "suggested"
	ThreadCreated    EventKind = "thread created"
	ThreadArchived   EventKind = "thread archived"
	ThreadUnarchived EventKind = "thread unarchived"
	RoleGiven        EventKind = "role given"
	RoleTaken        EventKind = "role taken"
	EventCreated     EventKind = "event created"
	EventChanged     EventKind = "event changed"
	EventDeleted     EventKind = "event deleted"
)

// An Event is one thing that members saw happen.
type Event struct {
	Kind EventKind
	// Message is the message as the event left it, or the one that a new thread
	// hangs from. For suggestions it has only Channel and PrivateTo.
	Message Message
	Choices []Choice // for Suggested
	Thread  *Channel // for what happens to a thread
	Detail  string   // for a role or a scheduled event, which have no Message
}

// Events lists everything that members have seen happen, in order.
func (d *Discord) Events() []Event {
	defer d.read()()
	return slices.Clip(d.events)
}

// A Log is what the bot has done on the wire. Its times are real ones.
type Log struct {
	Requests     []Request
	Violations   []Violation
	Identifies   []Identify
	Resumes      int
	StrayResumes int // those of Resumes that ignored resume_gateway_url
	Heartbeats   int
	CloseCodes   []int // sent by the bot as it left the gateway
}

// A Request is one REST call, noted as it arrived.
type Request struct {
	At    time.Time
	Route string // the method and the path below the version: "GET /gateway/bot"
}

// An Identify is one attempt to open a new gateway session.
type Identify struct {
	At            time.Time
	Shard, Shards int
	Intents       int
}

// A Violation is a refusal that no Fault arranged.
type Violation struct {
	Route  string // as in Request, or "gateway"
	Code   int    // Discord's error code or close code, such as AlreadyAcknowledged
	Reason string
}

func (v Violation) String() string { return fmt.Sprintf("%s: %d %s", v.Route, v.Code, v.Reason) }

// Log returns the log so far. It only ever grows.
func (d *Discord) Log() Log {
	defer d.read()()
	return Log{
		Requests:     slices.Clone(d.log.Requests),
		Violations:   slices.Clone(d.log.Violations),
		Identifies:   slices.Clone(d.log.Identifies),
		Resumes:      d.log.Resumes,
		StrayResumes: d.log.StrayResumes,
		Heartbeats:   d.log.Heartbeats,
		CloseCodes:   slices.Clone(d.log.CloseCodes),
	}
}

func (d *Discord) logViolation(route string, code int, reason string) {
	d.log.Violations = append(d.log.Violations, Violation{route, code, reason})
}
