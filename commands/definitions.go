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
	for _, c := range allCommands() {
		group, sub, grouped := strings.Cut(c.name, " ")
		switch {
		case c.onMenu:
			all = append(all, &discordgo.ApplicationCommand{Name: c.name, Type: discordgo.MessageApplicationCommand})
		case !grouped:
			all = append(all, defineSlashCommand(words, c.name, c.audience, c.describedOptions(words)))
		default:
			if all[len(all)-1].Name != group { // A group's commands stand together in the table.
				all = append(all, defineSlashCommand(words, group, c.audience, nil))
			}
			parent := all[len(all)-1]
			parent.Options = append(parent.Options, c.asSubcommand(words, sub))
		}
	}
	return all
}

func (c command) asSubcommand(words view.Translations, name string) *discordgo.ApplicationCommandOption {
	description, translated := localized(words, descriptionKey(c.name))
	return &discordgo.ApplicationCommandOption{
		Name:                     name,
		Type:                     discordgo.ApplicationCommandOptionSubCommand,
		Description:              description,
		DescriptionLocalizations: translated,
		Options:                  c.describedOptions(words),
	}
}

func defineSlashCommand(
	words view.Translations, name string, audience view.Audience, options []*discordgo.ApplicationCommandOption,
) *discordgo.ApplicationCommand {
	description, translated := localized(words, descriptionKey(name))
	c := &discordgo.ApplicationCommand{
		Name:                     name,
		Type:                     discordgo.ChatApplicationCommand,
		Description:              description,
		DescriptionLocalizations: &translated,
		Options:                  options,
		DMPermission:             new(audience == view.Anyone),
	}
	// We leave it to Discord to enforce these, so that a server's admins can override them.
	switch audience {
	case view.Organizers:
		c.DefaultMemberPermissions = new(int64(discord.ManageEvents))
	case view.Managers:
		c.DefaultMemberPermissions = new(int64(discord.ManageServer))
	}
	return c
}

func (c command) describedOptions(words view.Translations) (all []*discordgo.ApplicationCommandOption) {
	for _, o := range c.options {
		o.Description, o.DescriptionLocalizations = localized(words, "option."+o.topic)
		for _, choice := range o.Choices {
			choice.Name, choice.NameLocalizations = localized(words, choice.Name)
		}
		all = append(all, &o.ApplicationCommandOption)
	}
	return all
}

// localized returns a catalogue's text in English, and its translations.
func localized(words view.Translations, key string) (string, map[discordgo.Locale]string) {
	english, translated := words.Of(key)
	byLocale := map[discordgo.Locale]string{}
	for locale, text := range translated {
		byLocale[discordgo.Locale(locale)] = text
	}
	return english, byLocale
}
