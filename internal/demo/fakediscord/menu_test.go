package fakediscord_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestMenus(t *testing.T) {
	s := connectedStage(t)
	asked := s.received(s.alice.Slash("/help"))
	post := func(components ...discordgo.MessageComponent) error {
		return s.respond(asked, discordgo.InteractionResponseChannelMessageWithSource, discordgo.InteractionResponseData{
			Components: row(components...),
		})
	}
	menu := func(options ...discordgo.SelectMenuOption) discordgo.SelectMenu {
		return discordgo.SelectMenu{CustomID: "drink", Options: options}
	}
	tea := discordgo.SelectMenuOption{Label: "Tea", Value: "tea", Default: true}
	milk := discordgo.SelectMenuOption{Label: "Milk", Value: "milk"}

	s.refused(post(menu()), 50035)
	s.refused(post(menu(milk, milk)), 50035)
	s.refused(post(menu(tea, discordgo.SelectMenuOption{Label: "Rum", Value: "rum", Default: true})), 50035)
	s.refused(post(menu(tea), discordgo.Button{Label: "Order", CustomID: "order"}), 50035)
	s.ok(post(menu(tea, milk)))

	chosen := s.received(s.alice.Click("Milk")).MessageComponentData()
	equal(t, chosen.CustomID, "drink")
	equal(t, chosen.ComponentType, discordgo.SelectMenuComponent)
	equal(t, chosen.Values, []string{"milk"})
}
