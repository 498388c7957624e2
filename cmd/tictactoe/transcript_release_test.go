package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/store/storetest"
)

// A relic is something that stood in Discord when the first release was stopped.
type relic struct {
	Kind, ID, Name, Channel string
	Message                 json.RawMessage
}

// inherit sets Discord and the database up as the first release left them, under this
// scene's IDs. Given a name, it makes that SQLite file the database.
func (s *scene) inherit(args []string) {
	address := s.database.address
	if len(args) > 0 {
		address = s.MkAbs(args[0])
	}
	var oldAndNew []string
	renumber := func(text string) string { return strings.NewReplacer(oldAndNew...).Replace(text) }
	for line := range strings.Lines(s.heirloom("discord.jsonl")) {
		var old, renumbered relic
		s.Check(json.Unmarshal([]byte(line), &old))
		s.Check(json.Unmarshal([]byte(renumber(line)), &renumbered))
		oldAndNew = append(oldAndNew, old.ID, s.rebuild(renumbered))
	}
	storetest.Format1(s.t, address, renumber(s.heirloom("database.sql")))
	s.shown = len(s.discord.Events())
}

func (s *scene) heirloom(name string) string {
	text, err := os.ReadFile("testdata/format-1/" + name)
	s.Check(err)
	return string(text)
}

// rebuild returns the relic's new ID. A thread has that of the message on which it hangs.
func (s *scene) rebuild(r relic) string {
	switch r.Kind {
	case "server":
		return s.discord.Server(r.Name).ID
	case "member":
		return s.discord.Member(r.Name).ID
	case "channel":
		return s.discord.Server("club").Channel(r.Name).ID
	case "thread":
		return s.postAsBot("/channels/"+r.Channel+"/messages/"+r.ID+"/threads", fmt.Sprintf(`{"name": %q}`, r.Name))
	}
	return s.postAsBot("/channels/"+r.Channel+"/messages", string(r.Message))
}

func (s *scene) postAsBot(path, body string) string {
	req, err := http.NewRequest(http.MethodPost, s.discord.APIURL()+"/v"+discordgo.APIVersion+path, strings.NewReader(body))
	s.Check(err)
	req.Header = http.Header{
		"Authorization": {"Bot " + fakediscord.Token}, "Content-Type": {"application/json"}, "User-Agent": {"DiscordBot (tictactoe, 1)"},
	}
	res, err := http.DefaultClient.Do(req)
	s.Check(err)
	defer res.Body.Close()
	var made struct{ ID, Message string }
	if s.Check(json.NewDecoder(res.Body).Decode(&made)); made.ID == "" {
		s.Fatalf("%s: %s %s", path, res.Status, made.Message)
	}
	return made.ID
}
