package fakediscord_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/demo/fakediscord"
)

// installStage registers /anywhere, and /servers for servers with the bot. Only alice has the application.
func installStage(t *testing.T) *stage {
	s := connectedStage(t)
	must(s.bot.Request(http.MethodPut, discordgo.EndpointApplicationGlobalCommands(s.appID), json.RawMessage(`[
		{"name": "anywhere", "description": "d", "integration_types": [0, 1], "contexts": [0, 1, 2]},
		{"name": "servers", "description": "d", "integration_types": [0], "contexts": [0]}]`)))
	s.discord.Member("alice").Install()
	return s
}

type source struct {
	Context     int
	Owners      map[string]string `json:"authorizing_integration_owners"`
	Permissions string            `json:"app_permissions"`
}

func (s *stage) source(_ *fakediscord.Interaction, err error) (from source) {
	s.Helper()
	s.ok(err)
	s.ok(json.Unmarshal(s.next(s.incoming, "INTERACTION_CREATE").RawData, &from))
	return from
}

func TestWhoIsOfferedWhichCommand(t *testing.T) {
	s := installStage(t)
	alice, bob := s.discord.Member("alice"), s.discord.Member("bob")
	pair, far := s.discord.Conversation("bob", "alice"), s.discord.ServerWithoutBot("far", 0).Channel("general")
	equal(t, s.source(alice.In(pair).Slash("/anywhere")), source{2, map[string]string{"1": alice.ID}, "180224"})
	equal(t, s.source(alice.In(alice.DM()).Slash("/anywhere")), source{1, map[string]string{"0": "0", "1": alice.ID}, "442368"})
	equal(t, s.source(bob.In(bob.DM()).Slash("/anywhere")).Owners, map[string]string{"0": "0"})
	equal(t, s.source(alice.In(far).Slash("/anywhere")), source{0, map[string]string{"1": alice.ID}, "49152"})
	for what, err := range map[string]error{
		"without the app, in a DM":     errorOf(bob.In(pair).Slash("/anywhere")),
		"without the app, in a server": errorOf(bob.In(far).Slash("/anywhere")),
		"in another's DM":              errorOf(alice.In(bob.DM()).Slash("/anywhere")),
		"without the bot":              errorOf(alice.In(far).Slash("/servers")),
		"outside its contexts":         errorOf(alice.In(alice.DM()).Slash("/servers")),
	} {
		if err == nil {
			t.Errorf("a command was sent %s", what)
		}
	}
	far.Server.Restore()
	equal(t, s.source(alice.In(far).Slash("/servers")).Owners, map[string]string{"0": far.Server.ID})
}

func TestWithoutTheBotThereIsOnlyTheToken(t *testing.T) {
	s := installStage(t)
	alice, pair := s.discord.Member("alice"), s.discord.Conversation("alice", "bob")
	i := s.received(alice.In(pair).Slash("/anywhere"))
	s.ok(s.respond(i, reply, discordgo.InteractionResponseData{Components: row(discordgo.Button{Label: "A1", CustomID: "a"})}))
	equal(t, s.source(s.discord.Member("bob").In(pair).Click("A1")).Owners, map[string]string{"1": alice.ID})
	s.refused(errorOf(s.bot.ChannelMessageSend(pair.ID, "hi")), 50001)
	s.refused(errorOf(s.bot.ChannelMessageEdit(pair.ID, s.lastSeen().ID, "hi")), 50001)
	for range 5 {
		must(s.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "more"}))
	}
	s.refused(errorOf(s.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "more"})), 40094)
}

func TestAServerCanForceAnswersPrivate(t *testing.T) {
	s := installStage(t)
	alice, far := s.discord.Member("alice"), s.discord.ServerWithoutBot("far", 0).Channel("general")
	privateIn := func(c *fakediscord.Channel) bool {
		s.ok(s.respond(s.received(alice.In(c).Slash("/anywhere")), reply, discordgo.InteractionResponseData{Content: "hi"}))
		return s.lastSeen().PrivateTo != ""
	}
	equal(t, privateIn(far), false)
	alice.Deny(fakediscord.UseExternalApps)
	equal(t, []bool{privateIn(far), privateIn(s.general)}, []bool{true, false})
}
