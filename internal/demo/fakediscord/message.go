package fakediscord

import (
	"encoding/json"
	"slices"
	"time"
)

// A Message is a snapshot of a message, as members saw it at one moment.
type Message struct {
	ID        string
	Channel   *Channel
	Author    string
	PrivateTo string // the only member who sees it, if it is ephemeral
	Sent      time.Time

	Content string
	Embeds  []Embed
	Rows    []Row
	Files   []File

	Pinged   []string // the members notified, "role" or "everyone"; edits notify nobody
	Thinking bool     // a deferred answer that is not filled in yet
	Edited   bool
	Caller   string // whose interaction it answers, if any
	Command  string // the command that it answers, such as "/tournament create"

	installer     string // the ID of the member whose install it was sent under, if any
	rawComponents json.RawMessage
	forwarded     *Message
}

// An Embed is a card under a message's text.
type Embed struct {
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	Color       int          `json:"color,omitempty"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Author      struct {
		Name string `json:"name"`
	} `json:"author,omitzero"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Image     EmbedImage `json:"image,omitzero"`
	Thumbnail EmbedImage `json:"thumbnail,omitzero"`
}

// An EmbedField is a titled paragraph of an Embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// An EmbedImage points at a picture, usually as attachment://NAME.
type EmbedImage struct {
	URL string `json:"url"`
}

// A Row is one line of buttons, or one menu.
type Row struct {
	Type    int      `json:"type"`
	Buttons []Button `json:"components"`
}

// A Button is a button or, with Options, a menu. The stand-in accepts no other component from the bot.
type Button struct {
	Type     int    `json:"type"`
	Style    int    `json:"style,omitempty"` // 1 primary, 2 secondary, 3 success, 4 danger, 5 link
	Label    string `json:"label,omitempty"`
	Emoji    *Emoji `json:"emoji,omitempty"`
	CustomID string `json:"custom_id,omitempty"`
	URL      string `json:"url,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`

	Options []MenuOption `json:"options,omitempty"`
	Chosen  string       `json:"-"` // the value that a member picks from a menu
}

// A MenuOption is one entry of a menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// An Emoji decorates a Button.
type Emoji struct {
	Name string `json:"name"`
}

// A File is an attachment. To upload one, set only Name and Data.
type File struct {
	ID, Name string
	AltText  string
	Data     []byte
}

// Button finds a button by its label, preferring one that is enabled. Given the
// label of a menu's option, it returns the menu with that option chosen.
func (m Message) Button(label string) (button Button, found bool) {
	for _, row := range m.Rows {
		for _, b := range row.Buttons {
			if b.Label == label && (!found || button.Disabled) {
				button, found = b, true
			}
			for _, option := range b.Options {
				if option.Label == label {
					b.Chosen = option.Value
					return b, true
				}
			}
		}
	}
	return button, found
}

// Pressable reports whether the message has a button that would reach the bot.
func (m Message) Pressable() bool {
	return slices.ContainsFunc(m.Rows, func(row Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b Button) bool { return !b.Disabled && b.CustomID != "" })
	})
}

// Messages lists all that stands in the channel now, private messages too, oldest first.
func (c *Channel) Messages() (all []Message) {
	defer c.discord.read()()
	for _, m := range c.discord.messages {
		if m.Channel == c {
			all = append(all, *m)
		}
	}
	return all
}

func (d *Discord) messageByID(id string) *Message {
	return newest(d.messages, func(m *Message) bool { return m.ID == id })
}

func (d *Discord) post(m Message) *Message {
	if m.Channel.archived && m.PrivateTo == "" {
		m.Channel.setState(false, m.Channel.locked)
	}
	m.ID = d.newID()
	m.Sent = d.options.Now()
	d.messages = append(d.messages, &m)
	d.events = append(d.events, Event{Kind: Posted, Message: m})
	return &m
}

func (d *Discord) edit(m *Message, body messageBody) error {
	switch {
	case d.messageByID(m.ID) == nil:
		return errUnknownMessage
	case m.Channel.archived:
		return errThreadArchived
	}
	edited, err := d.compose(*m, body)
	if err != nil {
		return err
	}
	edited.Edited = !m.Thinking // Filling in a placeholder does not count as an edit.
	edited.Thinking = false
	edited.Pinged = nil
	*m = edited
	d.events = append(d.events, Event{Kind: Edited, Message: edited})
	return nil
}

// DeleteMessage deletes a message, as a moderator might.
func (d *Discord) DeleteMessage(id string) {
	defer d.change()()
	if m := d.messageByID(id); m != nil {
		d.remove(m)
	}
}

func (d *Discord) remove(m *Message) {
	d.messages = slices.DeleteFunc(d.messages, func(other *Message) bool { return other == m })
	d.events = append(d.events, Event{Kind: Deleted, Message: *m})
}

func (d *Discord) store(f File) File {
	f.ID = d.newID()
	d.files[f.ID] = f
	return f
}

// File returns the attachment with that ID.
func (d *Discord) File(id string) (File, bool) {
	defer d.read()()
	f, found := d.files[id]
	return f, found
}
