package fakediscord

import "time"

// nonceWindow is Discord's "a few minutes", taken at its shortest.
const nonceWindow = 2 * time.Minute

// inChannel makes an endpoint of something done in a channel that the bot can see.
func (d *Discord) inChannel(act func(*Channel, call) ([]byte, error)) endpoint {
	return authorized(func(c call) ([]byte, error) {
		channel := d.channelByID(c.PathValue("channel"))
		if channel == nil || channel.gone() {
			return nil, errUnknownChannel
		}
		if err := channel.checkBotAccess(ViewChannel); err != nil {
			return nil, err
		}
		return act(channel, c)
	})
}

// onMessage is like inChannel, for a message there. Private ones are out of a channel route's reach.
func (d *Discord) onMessage(act func(*Message, call) ([]byte, error)) endpoint {
	return d.inChannel(func(channel *Channel, c call) ([]byte, error) {
		m := d.messageByID(c.PathValue("message"))
		if m == nil || m.Channel != channel || m.PrivateTo != "" {
			return nil, errUnknownMessage
		}
		return act(m, c)
	})
}

func (d *Discord) createMessage(channel *Channel, c call) ([]byte, error) {
	body, err := c.message()
	if err != nil {
		return nil, err
	}
	if err := channel.checkBotAccess(channel.neededToPost() | body.needs()); err != nil {
		return nil, err
	}
	if channel.locked && channel.checkBotAccess(ManageThreads) != nil {
		return nil, errThreadLocked
	}
	earlier, used := d.nonces[body.Nonce]
	if used && body.EnforceNonce && d.options.Now().Sub(earlier.Sent) < nonceWindow {
		return encode(d.messagePayload(earlier)), nil
	}
	m, err := d.send(Message{Channel: channel}, body, channelMentions)
	if err != nil {
		return nil, err
	}
	if body.Nonce != "" {
		d.nonces[body.Nonce] = *m
	}
	return encode(d.messagePayload(*m)), nil
}

func (c *Channel) neededToPost() Permission {
	if c.Parent != nil {
		return SendInThreads
	}
	return SendMessages
}

// needs is what it takes to put the body's embeds and files in a channel.
func (body messageBody) needs() (needed Permission) {
	if body.Embeds != nil && len(*body.Embeds) > 0 {
		needed |= EmbedLinks
	}
	if len(body.uploads) > 0 {
		needed |= AttachFiles
	}
	return needed
}

func (d *Discord) editInChannel(m *Message, c call) ([]byte, error) {
	if m.Author != BotName {
		return nil, errNotAuthor
	}
	body, err := c.message()
	if err != nil {
		return nil, err
	}
	if err := m.Channel.checkBotAccess(body.needs()); err != nil {
		return nil, err
	}
	return d.editMessage(m, c)
}

func (d *Discord) deleteInChannel(m *Message, c call) ([]byte, error) {
	if m.Author != BotName {
		return nil, errMissingPermissions
	}
	return d.deleteMessage(m, c)
}

func (d *Discord) getMessage(m *Message, _ call) ([]byte, error) {
	return encode(d.messagePayload(*m)), nil
}

func (d *Discord) editMessage(m *Message, c call) ([]byte, error) {
	body, err := c.message()
	if err != nil {
		return nil, err
	}
	if err := d.edit(m, body); err != nil {
		return nil, err
	}
	return d.getMessage(m, c)
}

func (d *Discord) deleteMessage(m *Message, _ call) ([]byte, error) {
	d.remove(m)
	return nil, nil
}
