package bot

import (
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"tictactoe/commands"
	"tictactoe/config"
	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/discord"
)

func TestRegistrationFollowsTheGuildSetting(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	first, second, all := s.Server("first"), s.Server("second"), len(commands.Definitions())
	for _, step := range []struct {
		guild string
		want  [3]int // Commands in the first server, in the second, and everywhere.
	}{
		{first.ID, [3]int{all, 0, 0}},
		{first.ID, [3]int{all, 0, 0}},
		{second.ID, [3]int{0, all, 0}},
		{"", [3]int{0, 0, all}},
		{first.ID, [3]int{all, 0, 0}},
	} {
		s.config.GuildID = number(step.guild)
		s.connect()
		s.stop()
		if got := [3]int{len(s.Commands(first)), len(s.Commands(second)), len(s.Commands(nil))}; got != step.want {
			t.Errorf("with DISCORD_GUILD_ID=%s: %v commands, want %v", step.guild, got, step.want)
		}
	}
}

func TestGoingGlobalOnANewDatabaseLeavesNoCopy(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	club := s.Server("club")
	s.config.GuildID = number(club.ID)
	s.connect()
	s.stop()
	_, err := s.host.Upkeep.SwapCommandGuild(s.ctx, 0)
	s.must(err)
	s.config.GuildID = 0
	s.connect()
	if own, global := len(s.Commands(club)), len(s.Commands(nil)); own > 0 || global == 0 {
		t.Errorf("%d commands in the server, and %d global ones", own, global)
	}
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	s.AddEntryPoint()
	want := s.Commands(nil)[0]
	for _, step := range []struct {
		guild  string
		global int
	}{{"", len(commands.Definitions()) + 1}, {s.Server("club").ID, 1}} {
		s.config.GuildID = number(step.guild)
		s.connect()
		s.stop()
		global := s.Commands(nil)
		if len(global) != step.global || !reflect.DeepEqual(global[len(global)-1], want) {
			t.Errorf("with DISCORD_GUILD_ID=%s, the global commands are %+v", step.guild, global)
		}
	}
}

func TestAGuildWithoutTheBotIsExplained(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	s.config.GuildID = number(s.Server("club").ID)
	s.inject(fakediscord.Fault{Route: "PUT", Status: http.StatusForbidden, Code: discord.MissingAccess})
	s.start()
	if err := s.awaitEnd(); !errors.Is(err, config.ErrInvalid) || !strings.Contains(err.Error(), "DISCORD_GUILD_ID") {
		t.Errorf("the run ended with %v", err)
	}
	if s.timesLogged("https://discord.com/oauth2/authorize?client_id="+s.Member(fakediscord.BotName).ID) == 0 {
		t.Error("the log has no link to invite the bot")
	}
}

func TestTheStartWaitsForDiscord(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	for _, route := range []string{"@me", "/gateway/bot", "PUT"} {
		s.inject(fakediscord.Fault{Route: route, Status: http.StatusServiceUnavailable, Times: 2})
	}
	s.connect()
	if len(s.Commands(nil)) == 0 {
		t.Error("no commands were registered")
	}
}

func TestCommandsAreOfferedWhereTheyWork(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		portal        fakediscord.Portal
		inOneServer   bool
		judge, result string // Integration types, and contexts.
		logged        string
	}{
		"with user installs": {judge: "[0 1] [0 1 2]", result: "[0 1] [0]", logged: "integration_type=1"},
		"without them":       {portal: fakediscord.Portal{NoUserInstall: true}, judge: "[0] [0 1]", result: "[0] [0]", logged: "tick User Install"},
		"in one server":      {inOneServer: true, judge: "[] []", result: "[] []", logged: "nowhere else"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			s.SetPortal(c.portal)
			var scope *fakediscord.Server
			if c.inOneServer {
				scope = s.Server("club")
				s.config.GuildID = number(scope.ID)
			}
			s.connect()
			got := map[string]string{}
			for _, command := range s.Commands(scope) {
				got[command.Name] = fmt.Sprint(command.Installs, command.Contexts)
			}
			if got["judge"] != c.judge || got["Judge board"] != c.judge || got["result"] != c.result {
				t.Errorf("registered as %v", got)
			}
			if offered := s.timesLogged("integration_type=1") > 0; s.timesLogged(c.logged) != 1 || offered != (name == "with user installs") {
				t.Errorf("the log should say %q, and give the link to install only if it works", c.logged)
			}
		})
	}
}

func TestAnApplicationThatCouldHearNothingIsNotRun(t *testing.T) {
	t.Parallel()
	for cure, portal := range map[string]fakediscord.Portal{
		"Interactions Endpoint URL": {EndpointURL: "https://example.com/hook"},
		"Guild Install":             {NoServerInstall: true},
	} {
		t.Run(cure, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			s.SetPortal(portal)
			s.start()
			if err := s.awaitEnd(); !errors.Is(err, config.ErrInvalid) || !strings.Contains(err.Error(), cure) || len(s.Log().Identifies) > 0 {
				t.Errorf("the run ended with %v", err)
			}
		})
	}
}

func TestTheLogNamesTheBotItsServersAndEachInteraction(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	alice := s.Member("alice").In(s.Server("chess club").Channel("general"))
	s.connect()
	s.slash(alice, "/help")
	for _, text := range []string{"bot=" + fakediscord.BotName, "count=1", "chess club", "permissions=17901692242944", "command=help outcome=answered"} {
		s.awaitLogged(text, 1)
	}
}
