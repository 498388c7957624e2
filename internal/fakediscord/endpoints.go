package fakediscord

import (
	"slices"
	"time"
)

// nonceWindow is Discord's "a few minutes", taken at its shortest.
const nonceWindow = 2 * time.Minute

func gatewayURL(address string) string { return "ws://" + address + "/gateway/" }

func (d *Discord) getGateway(call) ([]byte, error) {
	return encode(map[string]string{"url": gatewayURL(d.address)}), nil
}

func (d *Discord) getGatewayBot(call) ([]byte, error) {
	return encode(struct {
		URL    string         `json:"url"`
		Shards int            `json:"shards"`
		Limit  map[string]int `json:"session_start_limit"`
	}{gatewayURL(d.address), d.options.Shards, map[string]int{
		"total":           d.options.DailyIdentifies,
		"remaining":       d.options.DailyIdentifies - len(d.log.Identifies),
		"reset_after":     int((24 * time.Hour).Milliseconds()),
		"max_concurrency": d.options.MaxConcurrency,
	}}), nil
}

func (d *Discord) getApplication(call) ([]byte, error) {
	return encode(applicationPayload{ID: d.bot.ID, Name: BotName, Bot: d.bot.user()}), nil
}

func (d *Discord) createMessage(c call) ([]byte, error) {
	channel := d.channelByID(c.PathValue("channel"))
	if channel == nil || channel.gone() {
		return nil, errUnknownChannel
	}
	body, err := c.message()
	if err != nil {
		return nil, err
	}
	if err := channel.admitBot(neededToPost(channel, body)); err != nil {
		return nil, err
	}
	if earlier, used := d.nonces[body.Nonce]; used && body.EnforceNonce && d.options.Now().Sub(earlier.Sent) < nonceWindow {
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

func neededToPost(channel *Channel, body messageBody) Permission {
	needed := SendMessages
	if channel.Parent != nil {
		needed = SendInThreads
	}
	if body.Embeds != nil && len(*body.Embeds) > 0 {
		needed |= EmbedLinks
	}
	if len(body.uploads) > 0 {
		needed |= AttachFiles
	}
	return needed
}

func (d *Discord) createThread(c call) ([]byte, error) {
	channel := d.channelByID(c.PathValue("channel"))
	if channel == nil || channel.gone() {
		return nil, errUnknownChannel
	}
	if err := channel.admitBot(CreatePublicThreads); err != nil {
		return nil, err
	}
	m := d.messageByID(c.PathValue("message"))
	switch {
	case channel.kind != textChannel:
		return nil, errChannelType
	case m == nil || m.Channel != channel || m.PrivateTo != "":
		return nil, errUnknownMessage
	case d.channelByID(m.ID) != nil:
		return nil, errThreadExists
	}

	var body struct {
		Name         string `json:"name"`
		ArchiveAfter int    `json:"auto_archive_duration"`
	}
	if _, err := c.decode(&body); err != nil {
		return nil, err
	}
	var f form
	f.length("thread name", body.Name, 1, 100)
	f.require(slices.Contains([]int{0, 60, 1440, 4320, 10080}, body.ArchiveAfter), "auto_archive_duration cannot be %d", body.ArchiveAfter)
	if err := f.err(); err != nil {
		return nil, err
	}

	thread := d.addChannel(Channel{ID: m.ID, Name: body.Name, Server: channel.Server, Parent: channel, kind: publicThread})
	d.events = append(d.events, Event{Kind: ThreadCreated, Message: *m, Thread: thread})
	d.announce(thread.Server, "THREAD_CREATE", thread.payload())
	return encode(thread.payload()), nil
}

func (d *Discord) download(c call) ([]byte, error) {
	if c.Header.Get("Authorization") != "" {
		d.violate(c.route(), 0, "the bot's token was sent to the attachment host")
	}
	f, found := d.files[c.PathValue("id")]
	if !found || c.URL.RawQuery != signature {
		return nil, errNoRoute
	}
	return orEmpty(f.Data), nil
}
