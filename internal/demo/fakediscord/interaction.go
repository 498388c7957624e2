package fakediscord

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	answerWindow  = 3 * time.Second
	tokenLifetime = 15 * time.Minute
)

// ErrNoAnswer means that three seconds passed without a first response.
var ErrNoAnswer = errors.New("the application did not respond")

// ErrArchived means that a member cannot act in an archived thread.
var ErrArchived = errors.New("this thread is archived")

type interactionType int

const (
	commandInteraction      interactionType = 2
	componentInteraction    interactionType = 3
	autocompleteInteraction interactionType = 4
)

// An Interaction is something that a member has sent to the bot.
type Interaction struct {
	ID string

	client   Client
	kind     interactionType
	token    string
	owners   owners
	command  string
	clicked  *Message
	focused  OptionType // of the option being completed
	payload  interactionPayload
	created  time.Time // by Options.Now
	deadline time.Time // by the real clock

	answered  bool
	deferred  bool     // acknowledged, with the real answer still to come
	original  *Message // what @original names
	followUps []*Message
	choices   []Choice
}

// interact gives the interaction an identity and sends it to the bot.
func (c Client) interact(i *Interaction, data interactionData) (*Interaction, error) {
	d := c.discord
	if i.clicked != nil {
		i.owners = c.ownersOfPress(i.clicked)
	} else {
		i.owners = c.ownersOfCommand(data.ID)
	}
	switch server := c.channel.Server; {
	case !c.channel.admits(c.member):
		return nil, fmt.Errorf("%s is not in this channel", c.member.Name)
	case c.channel.gone():
		return nil, errors.New("this channel has been deleted")
	case c.channel.archived:
		return nil, ErrArchived
	case len(i.owners) == 0:
		return nil, errors.New("the bot is not in this server")
	case server != nil && server.unavailable:
		return nil, errors.New("this server is unavailable")
	}
	i.ID = d.newID()
	i.client = c
	i.token = "interaction-token-" + i.ID
	i.created = d.options.Now()
	i.deadline = time.Now().Add(answerWindow)
	i.payload = c.interactionPayload(i, data)
	d.interactions = append(d.interactions, i)
	d.deliver(i)
	return i, nil
}

// WaitAcknowledged waits for the bot's first response, and fails with
// ErrNoAnswer once it is too late for one.
func (i *Interaction) WaitAcknowledged(ctx context.Context) error {
	ctx, cancel := context.WithDeadlineCause(ctx, i.deadline, ErrNoAnswer)
	defer cancel()
	d := i.client.discord
	return d.Await(ctx, func() bool {
		defer d.read()()
		return i.answered
	})
}

// Wait is like WaitAcknowledged, but after a deferral of either kind it also
// waits for an edit, a deletion or a follow-up.
func (i *Interaction) Wait(ctx context.Context) error {
	if err := i.WaitAcknowledged(ctx); err != nil {
		return err
	}
	d := i.client.discord
	return d.Await(ctx, func() bool {
		defer d.read()()
		return !i.deferred
	})
}

// Choices are the suggestions with which the bot answered an autocomplete.
func (i *Interaction) Choices() []Choice {
	defer i.client.discord.read()()
	return i.choices
}

// reply starts a message in answer to the interaction.
func (i *Interaction) reply(flags int) Message {
	m := Message{
		Channel:   i.client.channel,
		Author:    BotName,
		Caller:    i.client.member.Name,
		Command:   i.command,
		installer: i.owners[UserInstall],
	}
	if flags&flagEphemeral != 0 || i.forcedPrivate() {
		m.PrivateTo = m.Caller
	}
	return m
}
