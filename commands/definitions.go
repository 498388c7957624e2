package commands

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/discord"
	"tictactoe/internal/view"
)

// Definitions returns the commands as Discord registers them, in every language.
func Definitions() (all []*discordgo.ApplicationCommand) {
	words := view.Translate()
	for _, c := range table() {
		group, sub, grouped := strings.Cut(c.name, " ")
		switch {
		case c.onMenu:
			all = append(all, &discordgo.ApplicationCommand{Name: c.name, Type: discordgo.MessageApplicationCommand})
		case !grouped:
			all = append(all, slashCommand(words, c.name, c.audience, c.describedOptions(words)))
		default:
			if all[len(all)-1].Name != group {
				all = append(all, slashCommand(words, group, c.audience, nil))
			}
			o := &discordgo.ApplicationCommandOption{Name: sub, Type: discordgo.ApplicationCommandOptionSubCommand, Options: c.describedOptions(words)}
			o.Description, o.DescriptionLocalizations = everywhere(words, key(c.name))
			all[len(all)-1].Options = append(all[len(all)-1].Options, o)
		}
	}
	return all
}

func slashCommand(words view.Translations, name string, audience view.Audience, options []*discordgo.ApplicationCommandOption) *discordgo.ApplicationCommand {
	description, translated := everywhere(words, key(name))
	c := &discordgo.ApplicationCommand{
		Name: name, Type: discordgo.ChatApplicationCommand, Options: options,
		Description: description, DescriptionLocalizations: &translated, DMPermission: new(audience == view.Anyone),
	}
	switch audience { // Discord enforces this, so that admins can override it.
	case view.Organizers:
		c.DefaultMemberPermissions = new(int64(discord.ManageEvents))
	case view.Managers:
		c.DefaultMemberPermissions = new(int64(discord.ManageServer))
	}
	return c
}

func (c command) describedOptions(words view.Translations) (all []*discordgo.ApplicationCommandOption) {
	for _, o := range c.options {
		o.Description, o.DescriptionLocalizations = everywhere(words, "option."+o.topic)
		for _, choice := range o.Choices {
			choice.Name, choice.NameLocalizations = everywhere(words, choice.Name)
		}
		all = append(all, &o.ApplicationCommandOption)
	}
	return all
}

func everywhere(words view.Translations, key string) (string, map[discordgo.Locale]string) {
	english, translated := words.Of(key)
	byLocale := map[discordgo.Locale]string{}
	for locale, text := range translated {
		byLocale[discordgo.Locale(locale)] = text
	}
	return english, byLocale
}
