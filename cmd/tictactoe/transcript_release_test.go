package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/store/storetest"
)

// A savedObject is something that stood in Discord when a release was stopped.
type savedObject struct {
	Kind, ID, Name, Channel string
	People                  []string
	Message, Event          json.RawMessage
}

// inherit sets Discord and the database up as the release of a format left them, under
// this scene's IDs. Given a name too, it makes that SQLite file the database.
func (s *scene) inherit(args []string) {
	folder := "testdata/format-" + args[0]
	address := s.database.address
	if len(args) > 1 {
		address = s.MkAbs(args[1])
	}
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(folder, name))
		s.Check(err)
		return string(text)
	}

	var oldAndNew []string
	renumber := func(text string) string { return strings.NewReplacer(oldAndNew...).Replace(text) }
	for line := range strings.Lines(read("discord.jsonl")) {
		var old, renumbered savedObject
		s.Check(json.Unmarshal([]byte(line), &old))
		s.Check(json.Unmarshal([]byte(renumber(line)), &renumbered))
		oldAndNew = append(oldAndNew, old.ID, s.rebuild(renumbered))
	}
	storetest.Released(s.t, address, int64(s.number(args[0])), renumber(read("database.sql")))
	s.shown = len(s.discord.Events())
}

// rebuild makes the object again, and returns its new ID.
func (s *scene) rebuild(r savedObject) string {
	club := s.discord.Server("club")
	switch r.Kind {
	case "server":
		return s.discord.Server(r.Name).ID
	case "member":
		return s.discord.Member(r.Name).ID
	case "role":
		club.SetRole(fakediscord.Role{Name: r.Name, Position: 1})
		roles := club.Roles()
		return roles[len(roles)-1].ID
	case "channel":
		return club.Channel(r.Name).ID
	case "conversation":
		return s.discord.Conversation(r.People...).ID
	case "thread": // It has the ID of the message on which it hangs.
		return s.postAsBot("/channels/"+r.Channel+"/messages/"+r.ID+"/threads", fmt.Sprintf(`{"name": %q}`, r.Name))
	case "table": // A public thread without such a message.
		return s.postAsBot("/channels/"+r.Channel+"/threads", fmt.Sprintf(`{"name": %q, "type": 11}`, r.Name))
	case "scheduled event":
		return s.postAsBot("/guilds/"+club.ID+"/scheduled-events", string(r.Event))
	case "answer":
		m, err := s.discord.Member(r.Name).In(s.discord.Conversation(r.People...)).RestoreAnswer(r.Message)
		s.Check(err)
		return m.ID
	}
	return s.postAsBot("/channels/"+r.Channel+"/messages", string(r.Message))
}

func (s *scene) postAsBot(path, body string) string {
	req, err := http.NewRequest(http.MethodPost, s.discord.APIURL()+"/v"+discordgo.APIVersion+path, strings.NewReader(body))
	s.Check(err)
	req.Header = http.Header{
		"Authorization": {"Bot " + fakediscord.Token},
		"Content-Type":  {"application/json"},
		"User-Agent":    {"DiscordBot (tictactoe, 1)"},
	}
	res, err := http.DefaultClient.Do(req)
	s.Check(err)
	defer res.Body.Close()
	var made struct{ ID, Message string }
	s.Check(json.NewDecoder(res.Body).Decode(&made))
	if made.ID == "" {
		s.Fatalf("%s: %s %s", path, res.Status, made.Message)
	}
	return made.ID
}
