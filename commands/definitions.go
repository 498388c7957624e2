package commands

import (
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/discord"
	"tictactoe/internal/view"
)

const maxText = 100

// An option is described by the catalogues' "option." text of its topic, which is usually its name.
type option struct {
	discordgo.ApplicationCommandOption
	topic   string
	suggest func(r *request, typed string) ([]discord.Choice, error)
}

func newOption(name string, kind discordgo.ApplicationCommandOptionType) option {
	return option{ApplicationCommandOption: discordgo.ApplicationCommandOption{Name: name, Type: kind}, topic: name}
}

func text(name string) option {
	return newOption(name, discordgo.ApplicationCommandOptionString).upTo(maxText)
}

func member(name string) option { return newOption(name, discordgo.ApplicationCommandOptionUser) }
func flag(name string) option   { return newOption(name, discordgo.ApplicationCommandOptionBoolean) }
func upload(name string) option { return newOption(name, discordgo.ApplicationCommandOptionAttachment) }

func integer(name string, most int) option {
	o := newOption(name, discordgo.ApplicationCommandOptionInteger)
	o.MinValue, o.MaxValue = new(1.0), float64(most)
	return o
}

// choice offers the values, named by a section of the catalogues.
func choice[T ~string](name, section string, values []T) option {
	o := newOption(name, discordgo.ApplicationCommandOptionString)
	for _, value := range values {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: section + "." + string(value), Value: value})
	}
	return o
}

func clock() option { return duration("clock", clocks) }

// duration offers times in seconds, which the catalogues name.
func duration(name string, offered []time.Duration) option {
	o := newOption(name, discordgo.ApplicationCommandOptionInteger)
	for _, d := range offered {
		seconds := int(d.Seconds())
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: name + "." + strconv.Itoa(seconds), Value: seconds})
	}
	return o
}

func (o option) must() option {
	o.Required = true
	return o
}

func (o option) about(topic string) option {
	o.topic = topic
	return o
}

func (o option) upTo(length int) option {
	o.MaxLength = length
	return o
}

func (o option) suggesting(suggest func(*request, string) ([]discord.Choice, error)) option {
	o.Autocomplete, o.suggest = true, suggest
	return o
}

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
