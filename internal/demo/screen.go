package demo

import (
	"slices"
	"time"

	"tictactoe/internal/demo/fakediscord"
)

// A screen is everything that the page draws for one visitor.
type screen struct {
	Member   string // whose screen it is
	Members  []member
	Channels []channel
	Channel  string // the ID of the one that is open
	Messages []message
	Events   []fakediscord.Listing
	Names    map[string]string // of members, roles and channels, by ID

	MessageCommands []string
	Languages       []string
	OwnLanguage     string
	ServerLanguage  string
}

type member struct {
	Name  string
	Roles []string
}

type channel struct {
	ID, Name string
	Parent   string // the ID of a thread's channel
	DM       bool
	Messages int // how many this member can see there
	Pings    int // how many of those notified them
}

type message struct {
	ID, Author      string
	FromBot         bool
	Sent            time.Time
	Caller, Command string

	Content string
	Embeds  []fakediscord.Embed
	Rows    []fakediscord.Row
	Files   []file

	Private, Pinged, Thinking bool
}

type file struct {
	Name, URL, AltText string
	Size               int
	Width, Height      int // of a picture
}

func (v visitor) screen() screen {
	sc := screen{
		Member:          v.member.Name,
		Channel:         v.channel.ID,
		Events:          v.server.Listings(),
		Names:           map[string]string{},
		MessageCommands: v.client.MessageCommands(),
		Languages:       v.languages(),
		OwnLanguage:     v.member.Locale(),
		ServerLanguage:  v.server.Locale(),
	}
	held := map[string][]string{}
	for _, role := range v.server.Roles() {
		sc.Names[role.ID] = role.Name
		for _, name := range role.Holders() {
			held[name] = append(held[name], role.Name)
		}
	}
	for _, name := range memberNames {
		sc.Members = append(sc.Members, member{name, held[name]})
	}
	for _, m := range v.discord.Members() {
		sc.Names[m.ID] = m.Name
	}
	for _, c := range v.channels() {
		sc.Names[c.ID] = c.Name
		sc.Channels = append(sc.Channels, v.showChannel(c))
	}
	for _, m := range v.client.Messages() {
		sc.Messages = append(sc.Messages, v.showMessage(m))
	}
	return sc
}

func (v visitor) showChannel(c *fakediscord.Channel) channel {
	shown := channel{ID: c.ID, Name: c.Name, DM: c.Server == nil}
	if shown.DM {
		shown.Name = "the bot"
	}
	for _, other := range c.People() {
		if other != v.member {
			shown.Name = other.Name
		}
	}
	if c.Parent != nil {
		shown.Parent = c.Parent.ID
	}
	for _, m := range v.member.In(c).Messages() {
		shown.Messages++
		if v.pinged(m) {
			shown.Pings++
		}
	}
	return shown
}

func (v visitor) showMessage(m fakediscord.Message) message {
	shown := message{
		ID:       m.ID,
		Author:   m.Author,
		FromBot:  m.Author == fakediscord.BotName,
		Sent:     m.Sent,
		Caller:   m.Caller,
		Command:  m.Command,
		Content:  m.Content,
		Embeds:   m.Embeds,
		Rows:     m.Rows,
		Private:  m.PrivateTo != "",
		Pinged:   v.pinged(m),
		Thinking: m.Thinking,
	}
	for _, f := range m.Files {
		size := pictureSize(f)
		shown.Files = append(shown.Files, file{
			Name:    f.Name,
			URL:     "/files/" + f.ID,
			AltText: f.AltText,
			Size:    len(f.Data),
			Width:   size.Width,
			Height:  size.Height,
		})
	}
	return shown
}

func (v visitor) pinged(m fakediscord.Message) bool { return slices.Contains(m.Pinged, v.member.Name) }
