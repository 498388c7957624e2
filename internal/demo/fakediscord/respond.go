package fakediscord

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

type callbackType int

const (
	newMessage     callbackType = 4
	deferredReply  callbackType = 5
	deferredUpdate callbackType = 6
	updateMessage  callbackType = 7
	suggestChoices callbackType = 8
)

type callbackBody struct {
	Type callbackType `json:"type"`
	Data struct {
		messageBody
		Choices []Choice `json:"choices"`
	} `json:"data"`
}

func (d *Discord) interactionByToken(token string) *Interaction {
	return newest(d.interactions, func(i *Interaction) bool { return i.token == token })
}

func (d *Discord) callback(c call) ([]byte, error) {
	i := d.interactionByToken(c.PathValue("token"))
	switch {
	case i == nil || i.ID != c.PathValue("id"):
		return nil, errUnknownInteraction
	case i.answered:
		return nil, errAlreadyAcknowledged
	case time.Now().After(i.deadline):
		return nil, errUnknownInteraction
	}
	var body callbackBody
	uploads, err := c.decode(&body)
	if err != nil {
		return nil, err
	}
	body.Data.uploads = uploads
	if err := d.answer(i, body); err != nil {
		return nil, err
	}
	i.answered = true
	i.deferred = body.Type == deferredReply || body.Type == deferredUpdate
	if c.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	return encode(d.callbackPayload(i, body.Type)), nil
}

func (d *Discord) answer(i *Interaction, body callbackBody) (err error) {
	switch data := body.Data; {
	case i.kind == autocompleteInteraction && body.Type == suggestChoices:
		return d.suggest(i, data.Choices)
	case i.kind != autocompleteInteraction && body.Type == newMessage:
		i.original, err = d.send(i.reply(data.Flags), data.messageBody, interactionMentions)
		return err
	case i.kind != autocompleteInteraction && body.Type == deferredReply:
		placeholder := i.reply(data.Flags)
		placeholder.Thinking = true
		i.original = d.post(placeholder)
		return nil
	case i.kind == componentInteraction && body.Type == deferredUpdate:
		i.original = i.clicked
		return nil
	case i.kind == componentInteraction && body.Type == updateMessage:
		i.original = i.clicked
		return d.edit(i.clicked, data.messageBody)
	}
	return fmt.Errorf("callback type %d cannot answer interaction type %d", body.Type, i.kind)
}

func (d *Discord) suggest(i *Interaction, choices []Choice) error {
	if choices == nil {
		return errors.New("choices are required, even if there are none")
	}
	var f form
	f.checkChoices(choices, i.focused)
	if err := f.err(); err != nil {
		return err
	}
	i.choices = choices
	where := Message{Channel: i.client.channel, PrivateTo: i.client.member.Name}
	d.events = append(d.events, Event{Kind: Suggested, Message: where, Choices: choices})
	return nil
}

type callbackPayload struct {
	Interaction struct {
		ID        string          `json:"id"`
		Type      interactionType `json:"type"`
		MessageID string          `json:"response_message_id,omitempty"`
		Loading   bool            `json:"response_message_loading"`
		Ephemeral bool            `json:"response_message_ephemeral"`
	} `json:"interaction"`
	Resource struct {
		Type    callbackType   `json:"type"`
		Message messagePayload `json:"message,omitzero"`
	} `json:"resource"`
}

func (d *Discord) callbackPayload(i *Interaction, answer callbackType) (p callbackPayload) {
	p.Interaction.ID = i.ID
	p.Interaction.Type = i.kind
	p.Resource.Type = answer
	if m := i.original; m != nil {
		p.Interaction.MessageID = m.ID
		p.Interaction.Loading = m.Thinking
		p.Interaction.Ephemeral = m.PrivateTo != ""
	}
	if answer == newMessage || answer == updateMessage {
		p.Resource.Message = d.messagePayload(*i.original)
	}
	return p
}

// webhook makes an endpoint of something done with an answered interaction's token.
func (d *Discord) webhook(act func(*Interaction, call) ([]byte, error)) endpoint {
	return func(c call) ([]byte, error) {
		i := d.interactionByToken(c.PathValue("token"))
		switch {
		case i == nil || i.original == nil || !i.answered || c.PathValue("app") != d.bot.ID:
			return nil, errUnknownWebhook
		case d.options.Now().Sub(i.created) > tokenLifetime:
			return nil, errExpiredToken
		case i.client.channel.gone():
			return nil, errUnknownChannel
		}
		response, err := act(i, c)
		if err == nil && c.Method != http.MethodGet {
			i.deferred = false
		}
		return response, err
	}
}

func (d *Discord) followUp(i *Interaction, c call) ([]byte, error) {
	if i.deferred && i.original.Thinking {
		return d.editMessage(i.original, c) // so the deferral's visibility holds, whatever the flags say
	}
	if i.withoutBot() && len(i.followUps) >= mostFollowUps {
		return nil, errTooManyFollowUps
	}
	body, err := c.message()
	if err != nil {
		return nil, err
	}
	m, err := d.send(i.reply(body.Flags), body, interactionMentions)
	if err != nil {
		return nil, err
	}
	i.followUps = append(i.followUps, m)
	return d.getMessage(m, c)
}

// onAnswer is like webhook, for the interaction's @original or one of its follow-ups.
func (d *Discord) onAnswer(act func(*Message, call) ([]byte, error)) endpoint {
	return d.webhook(func(i *Interaction, c call) ([]byte, error) {
		id := c.PathValue("message")
		if id == "@original" {
			id = i.original.ID
		}
		m := d.messageByID(id)
		if m == nil || (m != i.original && !slices.Contains(i.followUps, m)) {
			return nil, errUnknownMessage
		}
		return act(m, c)
	})
}
