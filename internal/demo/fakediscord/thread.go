package fakediscord

import (
	"errors"
	"net/http"
	"slices"
)

// Archive archives a thread, as Discord does with an idle one. A post there brings it back.
func (c *Channel) Archive() {
	defer c.discord.change()()
	c.setState(true, c.locked)
}

// Unarchive brings a thread back, as a member does by writing there.
func (c *Channel) Unarchive() {
	defer c.discord.change()()
	c.setState(false, false)
}

// Lock archives a thread as a moderator would, so that only ManageThreads brings it back.
func (c *Channel) Lock() {
	defer c.discord.change()()
	c.setState(true, true)
}

func (c *Channel) setState(archived, locked bool) {
	d := c.discord
	if archived != c.archived {
		kind := ThreadUnarchived
		if archived {
			kind = ThreadArchived
		}
		d.events = append(d.events, Event{Kind: kind, Message: Message{Channel: c.Parent}, Thread: c})
	}
	c.archived = archived
	c.locked = locked
	d.announce(c.Server, "THREAD_UPDATE", c.payload())
}

// LimitThreads sets how many threads may be active in the server at once.
func (s *Server) LimitThreads(most int) {
	defer s.discord.change()()
	s.mostThreads = most
}

func (s *Server) activeThreads() int {
	return len(slices.DeleteFunc(s.channels(), func(c *Channel) bool { return c.Parent == nil || c.archived }))
}

type threadBody struct {
	Name         *string     `json:"name"`
	Type         channelType `json:"type"`
	ArchiveAfter int         `json:"auto_archive_duration"`
	Archived     *bool       `json:"archived"`
	Locked       *bool       `json:"locked"`
}

func (c call) thread() (body threadBody, err error) {
	if _, err := c.decode(&body); err != nil {
		return body, err
	}
	var f form
	f.length("thread name", valueOr(body.Name, "unchanged"), 1, 100)
	f.require(body.Name != nil || c.Method != http.MethodPost, "a new thread needs a name")
	f.require(slices.Contains([]int{0, 60, 1440, 4320, 10080}, body.ArchiveAfter),
		"auto_archive_duration cannot be %d", body.ArchiveAfter)
	return body, f.err()
}

func valueOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}

// threadTypes gives the type of a public thread by its parent's.
var threadTypes = map[channelType]channelType{textChannel: publicThread, newsChannel: newsThread}

// createBareThread makes a thread without a message, and another each time that it is asked.
func (d *Discord) createBareThread(channel *Channel, c call) ([]byte, error) {
	// A malformed body is left for createThread to refuse, after its checks of access.
	if body, err := c.thread(); err == nil {
		if body.Type == 0 {
			return nil, errors.New("a thread without a message is private unless it has a type")
		}
		if body.Type != threadTypes[channel.kind] {
			return nil, errChannelType
		}
	}
	return d.createThread(&Message{ID: d.newID(), Channel: channel}, c)
}

func (d *Discord) createThread(m *Message, c call) ([]byte, error) {
	channel := m.Channel
	if err := channel.checkBotAccess(CreatePublicThreads); err != nil {
		return nil, err
	}
	switch {
	case threadTypes[channel.kind] == 0:
		return nil, errChannelType
	case d.channelByID(m.ID) != nil:
		return nil, errThreadExists
	case channel.Server.activeThreads() >= channel.Server.mostThreads:
		return nil, errTooManyThreads
	}
	body, err := c.thread()
	if err != nil {
		return nil, err
	}
	thread := d.addChannel(Channel{
		ID:      m.ID,
		Name:    *body.Name,
		Server:  channel.Server,
		Parent:  channel,
		kind:    threadTypes[channel.kind],
		botsOwn: true,
	})
	d.events = append(d.events, Event{Kind: ThreadCreated, Message: *m, Thread: thread})
	d.announce(thread.Server, "THREAD_CREATE", thread.payload())
	return encode(thread.payload()), nil
}

// modifyThread archives, unarchives or locks. Discord's documents disagree on whether a thread's
// creator may archive it without ManageThreads: here it may, and a Fault can say otherwise.
func (d *Discord) modifyThread(thread *Channel, c call) ([]byte, error) {
	if thread.Parent == nil {
		return nil, errMissingPermissions
	}
	body, err := c.thread()
	if err != nil {
		return nil, err
	}
	archived := valueOr(body.Archived, thread.archived)
	locked := valueOr(body.Locked, thread.locked)
	needed := ManageThreads
	if !locked && !thread.locked && (thread.botsOwn || !archived) {
		needed = SendInThreads
	}
	if err := thread.checkBotAccess(needed); err != nil {
		return nil, err
	}
	switch {
	case thread.archived && archived:
		return nil, errThreadArchived
	case body.Name != nil:
		return nil, errors.New("the stand-in renames no threads, as Discord allows about two renames in ten minutes")
	}
	thread.setState(archived, locked)
	return encode(thread.payload()), nil
}
