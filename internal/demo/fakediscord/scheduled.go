package fakediscord

import (
	"fmt"
	"slices"
	"time"
)

type eventStatus int

const (
	scheduled eventStatus = iota + 1
	active
	completed
	cancelled
)

const (
	externalEvent    = 3
	membersOnly      = 2
	mostOpenInServer = 100
)

// A scheduledEvent is an entry in a server's Events list. The stand-in has only external ones.
type scheduledEvent struct {
	ID          string      `json:"id"`
	ServerID    string      `json:"guild_id"`
	ChannelID   *string     `json:"channel_id"`
	Name        string      `json:"name"`
	Description string      `json:"description,omitempty"`
	Start       time.Time   `json:"scheduled_start_time"`
	End         time.Time   `json:"scheduled_end_time"`
	Privacy     int         `json:"privacy_level"`
	Status      eventStatus `json:"status"`
	Type        int         `json:"entity_type"`
	Metadata    struct {
		Location string `json:"location"`
	} `json:"entity_metadata"`
}

var statusNames = map[eventStatus]string{
	scheduled: "scheduled",
	active:    "active",
	completed: "completed",
	cancelled: "cancelled",
}

func (e *scheduledEvent) String() string {
	return fmt.Sprintf("%s (%s) from %s to %s at %s", e.Name, statusNames[e.Status],
		e.Start.UTC().Format(time.DateTime), e.End.UTC().Format(time.DateTime), e.Metadata.Location)
}

// openEvents starts and ends events by the clock, and lists those that are unfinished.
func (s *Server) openEvents() (open []*scheduledEvent) {
	now := s.discord.options.Now()
	for _, e := range s.scheduled {
		if e.Status == scheduled && !now.Before(e.Start) {
			e.Status = active
		}
		if e.Status == active && !now.Before(e.End) {
			e.Status = completed
		}
		if e.Status <= active {
			open = append(open, e)
		}
	}
	return open
}

// check applies Discord's limits to an event, and to its change from old.
func (e *scheduledEvent) check(old scheduledEvent, now time.Time) error {
	var f form
	f.length("event name", e.Name, 1, 100)
	f.length("event description", e.Description, 0, 1000)
	f.length("event location", e.Metadata.Location, 1, 100)
	f.require(e.Type == externalEvent && e.ChannelID == nil, "the event is not an external one, without a channel")
	f.require(e.Privacy == membersOnly, "privacy_level cannot be %d", e.Privacy)
	f.require(!e.Start.IsZero() && e.End.After(e.Start), "the event needs a start, and an end after it")
	f.require(e.Start.Equal(old.Start) || (old.Status == scheduled && e.Start.After(now)), "the event's start is past")
	steps := [][2]eventStatus{{scheduled, active}, {active, completed}, {scheduled, cancelled}}
	f.require(e.Status == old.Status || slices.Contains(steps, [2]eventStatus{old.Status, e.Status}),
		"status %d cannot follow %d", e.Status, old.Status)
	return f.err()
}

func (d *Discord) listEvents(s *Server, _ call) ([]byte, error) {
	return encode(orEmpty(s.openEvents())), nil
}

func (d *Discord) createEvent(s *Server, c call) ([]byte, error) {
	switch {
	case !d.bot.permissionsIn(s).has(CreateEvents):
		return nil, errMissingPermissions
	case len(s.openEvents()) >= mostOpenInServer:
		return nil, errTooManyEvents
	}
	e := &scheduledEvent{}
	if _, err := c.decode(e); err != nil {
		return nil, err
	}
	e.ID = d.newID()
	e.ServerID = s.ID
	e.Status = scheduled
	if err := e.check(scheduledEvent{Status: scheduled}, d.options.Now()); err != nil {
		return nil, err
	}
	s.scheduled = append(s.scheduled, e)
	d.events = append(d.events, Event{Kind: EventCreated, Detail: e.String()})
	return encode(e), nil
}

// ownEvent finds the event that a call would change, which the bot made.
func (d *Discord) ownEvent(s *Server, c call) (*scheduledEvent, error) {
	e := newest(s.scheduled, func(e *scheduledEvent) bool { return e.ID == c.PathValue("event") })
	if e == nil {
		return nil, errUnknownEvent
	}
	if d.bot.permissionsIn(s)&(CreateEvents|ManageEvents) == 0 {
		return nil, errMissingPermissions
	}
	return e, nil
}

func (d *Discord) modifyEvent(s *Server, c call) ([]byte, error) {
	e, err := d.ownEvent(s, c)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(s.openEvents(), e) {
		return nil, errEventFinished
	}
	changed := *e
	if _, err := c.decode(&changed); err != nil {
		return nil, err
	}
	if err := changed.check(*e, d.options.Now()); err != nil {
		return nil, err
	}
	changed.ID = e.ID
	changed.ServerID = e.ServerID
	*e = changed
	d.events = append(d.events, Event{Kind: EventChanged, Detail: e.String()})
	return encode(e), nil
}

func (d *Discord) deleteEvent(s *Server, c call) ([]byte, error) {
	gone, err := d.ownEvent(s, c)
	if err != nil {
		return nil, err
	}
	s.scheduled = slices.DeleteFunc(s.scheduled, func(e *scheduledEvent) bool { return e == gone })
	d.events = append(d.events, Event{Kind: EventDeleted, Detail: gone.Name})
	return nil, nil
}

// A Listing is an unfinished entry in a server's Events list.
type Listing struct {
	Name, Location string
	Start          time.Time
	Active         bool
}

// Listings returns the server's Events list.
func (s *Server) Listings() (all []Listing) {
	defer s.discord.read()()
	for _, e := range s.openEvents() {
		all = append(all, Listing{e.Name, e.Metadata.Location, e.Start, e.Status == active})
	}
	return all
}

// ClearEvents empties the server's Events list, as an admin might.
func (s *Server) ClearEvents() {
	defer s.discord.change()()
	s.scheduled = nil
}
