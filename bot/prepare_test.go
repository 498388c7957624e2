package bot

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"tictactoe/commands"
	"tictactoe/config"
	"tictactoe/internal/discord"
	"tictactoe/internal/fakediscord"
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
	} {
		s.config.GuildID = number(step.guild)
		s.connect()
		s.stop()
		if got := [3]int{len(s.Commands(first)), len(s.Commands(second)), len(s.Commands(nil))}; got != step.want {
			t.Errorf("with DISCORD_GUILD_ID=%s: %v commands, want %v", step.guild, got, step.want)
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
	if s.timesLogged("https://discord.com/oauth2/authorize?client_id="+s.Member(fakediscord.BotName).ID) != 1 {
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
