package fakediscord

import (
	"encoding/json"
	"net/http"
	"net/url"
	"time"
)

// This file holds the objects that Discord sends to a bot.

// encode marshals one of this package's own types, which cannot fail.
func encode(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}

// orEmpty makes a list encode as [] rather than null.
func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

// orNull makes an empty text encode as null.
func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

type userPayload struct {
	ID            string  `json:"id"`
	Username      string  `json:"username"`
	GlobalName    *string `json:"global_name"`
	Discriminator string  `json:"discriminator"`
	Bot           bool    `json:"bot,omitempty"`
}

func (m *Member) user() userPayload {
	return userPayload{ID: m.ID, Username: m.Name, GlobalName: orNull(m.displayName), Discriminator: "0", Bot: m.isBot}
}

type memberPayload struct {
	User        userPayload `json:"user,omitzero"` // absent when resolved
	Nick        *string     `json:"nick"`
	Roles       []string    `json:"roles"`
	JoinedAt    time.Time   `json:"joined_at"`
	Permissions Permission  `json:"permissions,string,omitempty"`
}

func (m *Member) membership(s *Server) memberPayload {
	p := memberPayload{
		Nick:        orNull(m.nickname),
		Roles:       []string{},
		JoinedAt:    time.UnixMilli(snowflakeEpoch).UTC(),
		Permissions: m.permissionsIn(s),
	}
	for _, r := range s.rolesOf(m) {
		p.Roles = append(p.Roles, r.ID)
	}
	return p
}

type guildPayload struct {
	ID          string           `json:"id"`
	Unavailable bool             `json:"unavailable,omitempty"`
	Name        string           `json:"name,omitempty"`
	Locale      string           `json:"preferred_locale,omitempty"`
	OwnerID     string           `json:"owner_id,omitempty"`
	Roles       []Role           `json:"roles,omitzero"`
	Channels    []channelPayload `json:"channels,omitzero"`
	Threads     []channelPayload `json:"threads,omitzero"`
}

func (s *Server) payload() guildPayload {
	p := guildPayload{
		ID:       s.ID,
		Name:     s.Name,
		Locale:   s.locale,
		OwnerID:  s.ownerID,
		Roles:    s.rolesNow(),
		Channels: []channelPayload{},
		Threads:  []channelPayload{},
	}
	for _, c := range s.channels() {
		if c.Parent == nil {
			p.Channels = append(p.Channels, c.payload())
		} else if !c.archived {
			p.Threads = append(p.Threads, c.payload())
		}
	}
	return p
}

type channelPayload struct {
	ID       string          `json:"id"`
	Type     channelType     `json:"type"`
	GuildID  string          `json:"guild_id,omitempty"`
	Name     string          `json:"name,omitempty"`
	ParentID *string         `json:"parent_id"`
	Thread   *threadMetadata `json:"thread_metadata,omitempty"`
	People   []userPayload   `json:"recipients,omitempty"`
}

type threadMetadata struct {
	Archived bool `json:"archived"`
	Locked   bool `json:"locked"`
}

func (c *Channel) payload() channelPayload {
	p := channelPayload{ID: c.ID, Type: c.kind}
	if c.Server != nil {
		p.GuildID = c.Server.ID
		p.Name = c.Name
	} else {
		for _, person := range c.people {
			p.People = append(p.People, person.user())
		}
	}
	if c.Parent != nil {
		p.ParentID = &c.Parent.ID
		p.Thread = &threadMetadata{Archived: c.archived, Locked: c.locked}
	}
	return p
}

type attachmentPayload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
}

// signature stands in for the query string without which Discord serves no attachment.
const signature = "ex=ffffffff&is=0&hm=signed"

func (d *Discord) attachmentPayload(f File) attachmentPayload {
	return attachmentPayload{
		ID:          f.ID,
		Filename:    f.Name,
		Description: f.AltText,
		ContentType: http.DetectContentType(f.Data),
		Size:        len(f.Data),
		URL:         "http://" + d.address + "/attachments/" + f.ID + "/" + url.PathEscape(f.Name) + "?" + signature,
	}
}

type messagePayload struct {
	ID          string              `json:"id,omitempty"`
	ChannelID   string              `json:"channel_id,omitempty"`
	Author      userPayload         `json:"author,omitzero"`
	Timestamp   time.Time           `json:"timestamp"`
	Content     string              `json:"content"`
	Embeds      []Embed             `json:"embeds"`
	Components  json.RawMessage     `json:"components"`
	Attachments []attachmentPayload `json:"attachments"`
	Flags       int                 `json:"flags"`
	Snapshots   []snapshotPayload   `json:"message_snapshots,omitempty"`
}

type snapshotPayload struct {
	Message messagePayload `json:"message"`
}

func (d *Discord) messagePayload(m Message) messagePayload {
	p := messagePayload{
		ID:          m.ID,
		ChannelID:   m.Channel.ID,
		Author:      d.member(m.Author).user(),
		Timestamp:   m.Sent,
		Content:     m.Content,
		Embeds:      orEmpty(m.Embeds),
		Components:  encode(orEmpty(m.Rows)),
		Attachments: []attachmentPayload{},
	}
	for _, f := range m.Files {
		p.Attachments = append(p.Attachments, d.attachmentPayload(f))
	}
	if m.PrivateTo != "" {
		p.Flags |= flagEphemeral
	}
	if m.Thinking {
		p.Flags |= flagLoading
	}
	if m.rawComponents != nil {
		p.Components = m.rawComponents
		p.Flags = flagComponentsV2
	}
	if m.forwarded != nil {
		snapshot := d.messagePayload(*m.forwarded)
		snapshot.ID = ""
		snapshot.ChannelID = ""
		snapshot.Author = userPayload{}
		p.Snapshots = []snapshotPayload{{snapshot}}
	}
	return p
}

type applicationPayload struct {
	ID   string      `json:"id"`
	Name string      `json:"name,omitempty"`
	Bot  userPayload `json:"bot,omitzero"`
}
