package commands

import (
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/discord"
)

const maxText = 100

// An option is a value that a slash command takes.
type option struct {
	discordgo.ApplicationCommandOption
	topic   string // Its description is the catalogues' "option.TOPIC". It is usually the option's name.
	suggest func(r *request, typed string) ([]discord.Choice, error)
	event   *eventUse // Nil, except in the event option.
}

func newOption(name string, kind discordgo.ApplicationCommandOptionType) option {
	return option{ApplicationCommandOption: discordgo.ApplicationCommandOption{Name: name, Type: kind}, topic: name}
}

func text(name string) option {
	return newOption(name, discordgo.ApplicationCommandOptionString).upTo(maxText)
}

func member(name string) option { return newOption(name, discordgo.ApplicationCommandOptionUser) }

func flag(name string) option { return newOption(name, discordgo.ApplicationCommandOptionBoolean) }

func upload(name string) option { return newOption(name, discordgo.ApplicationCommandOptionAttachment) }

func role(name string) option { return newOption(name, discordgo.ApplicationCommandOptionRole) }

func integer(name string, most int) option {
	o := newOption(name, discordgo.ApplicationCommandOptionInteger)
	o.MinValue = new(1.0)
	o.MaxValue = float64(most)
	return o
}

// choice offers the values, named by a section of the catalogues.
func choice[T ~string](name, section string, values []T) option {
	o := newOption(name, discordgo.ApplicationCommandOptionString)
	for _, value := range values {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{
			Name:  section + "." + string(value),
			Value: value,
		})
	}
	return o
}

func clock() option { return numbers("clock", clocks, time.Second) }

// numbers offers the values as multiples of a unit, named by the catalogues' section of the option's name.
func numbers[T ~int | ~int64](name string, values []T, unit T) option {
	o := newOption(name, discordgo.ApplicationCommandOptionInteger)
	for _, value := range values {
		n := int(value / unit)
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: name + "." + strconv.Itoa(n), Value: n})
	}
	return o
}

func (o option) required() option {
	o.Required = true
	return o
}

func (o option) describedAs(topic string) option {
	o.topic = topic
	return o
}

func (o option) upTo(length int) option {
	o.MaxLength = length
	return o
}

func (o option) suggesting(suggest func(*request, string) ([]discord.Choice, error)) option {
	o.Autocomplete = true
	o.suggest = suggest
	return o
}

func suggestNames(names []string, err error) (choices []discord.Choice, _ error) {
	for _, name := range names {
		choices = append(choices, discord.Choice{Name: name, Value: name})
	}
	return choices, err
}
