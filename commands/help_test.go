package commands

import (
	"os"
	"strings"
	"testing"

	"tictactoe/internal/discord"
	"tictactoe/internal/view"
)

func helpText(locale string, topic view.Topic, serversOnly bool) string {
	shown, _ := help(&request{Interaction: &discord.Interaction{Application: 7, Locale: locale, ServersOnly: serversOnly}, press: view.Press{Topic: topic}})
	return shown.Embeds[0].Description
}

func TestHelpListsEveryCommandOnceAndFits(t *testing.T) {
	languages, err := os.ReadDir("../internal/view/locales")
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range languages {
		var all string
		for _, topic := range []view.Topic{view.Playing, view.Judging, view.Organizing} {
			text := helpText(language.Name(), topic, false)
			all += text
			if len([]rune(text)) > discord.MaxDescription {
				t.Errorf("topic %d is too long in %s", topic, language.Name())
			}
		}
		for _, c := range allCommands() {
			if n := strings.Count(all, "\n`"+c.usage()+"` "); n != 1 {
				t.Errorf("%s is listed %d times in %s", c.name, n, language.Name())
			}
		}
	}
}

func TestHelpOffersOnlyTheInstallsThatWork(t *testing.T) {
	for _, serversOnly := range []bool{false, true} {
		text := helpText("en-US", view.FirstGame, serversOnly)
		if !strings.Contains(text, discord.InviteLink(7)) || strings.Contains(text, discord.InstallLink(7)) == serversOnly {
			t.Errorf("with servers only = %t:\n%s", serversOnly, text)
		}
	}
}
