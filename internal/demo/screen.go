package demo

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"tictactoe/internal/fakediscord"
)

// A screen is everything that the page draws for one seat.
type screen struct {
	Members  []member
	Channels []channel
	Channel  string // the ID of the one that is open
	Messages []message
	Names    map[string]string // of members and channels, by ID

	MessageCommands []string
	Languages       []string
	OwnLanguage     string
	ServerLanguage  string
}

type member struct {
	Name      string
	Organizer bool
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
	Picture            bool
}

// watch streams the seat's screen as server-sent events: now, and whenever something happens.
func (s seat) watch(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		shown := len(s.discord.Events())
		data, err := json.Marshal(s.screen())
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "data: %s\n\n", data)
		if err := http.NewResponseController(w).Flush(); err != nil {
			return err
		}
		if err := s.discord.Await(r.Context(), func() bool { return len(s.discord.Events()) > shown }); err != nil {
			return err
		}
	}
}

func (s seat) screen() screen {
	sc := screen{
		Channel:         s.channel.ID,
		Names:           map[string]string{},
		MessageCommands: s.client.MessageCommands(),
		Languages:       s.languages(),
		OwnLanguage:     s.member.Locale(),
		ServerLanguage:  s.server.Locale(),
	}
	for _, name := range memberNames {
		sc.Members = append(sc.Members, member{name, name == organizer})
	}
	for _, m := range s.discord.Members() {
		sc.Names[m.ID] = m.Name
	}
	for _, c := range s.channels() {
		sc.Names[c.ID] = c.Name
		sc.Channels = append(sc.Channels, s.showChannel(c))
	}
	for _, m := range s.client.Messages() {
		sc.Messages = append(sc.Messages, s.showMessage(m))
	}
	return sc
}

func (s seat) showChannel(c *fakediscord.Channel) channel {
	shown := channel{ID: c.ID, Name: c.Name, DM: c.Server == nil}
	if c.Parent != nil {
		shown.Parent = c.Parent.ID
	}
	for _, m := range s.member.In(c).Messages() {
		shown.Messages++
		if s.pinged(m) {
			shown.Pings++
		}
	}
	return shown
}

func (s seat) showMessage(m fakediscord.Message) message {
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
		Pinged:   s.pinged(m),
		Thinking: m.Thinking,
	}
	for _, f := range m.Files {
		shown.Files = append(shown.Files, file{f.Name, "/files/" + f.ID, f.AltText, len(f.Data), isPicture(f)})
	}
	return shown
}

func (s seat) pinged(m fakediscord.Message) bool { return slices.Contains(m.Pinged, s.member.Name) }
