package fakediscord

import "encoding/json"

type interactionPayload struct {
	ID             string          `json:"id"`
	ApplicationID  string          `json:"application_id"`
	Type           interactionType `json:"type"`
	Token          string          `json:"token"`
	Version        int             `json:"version"`
	Data           interactionData `json:"data"`
	Context        Context         `json:"context"`
	Owners         owners          `json:"authorizing_integration_owners"`
	GuildID        string          `json:"guild_id,omitempty"`
	GuildLocale    string          `json:"guild_locale,omitempty"`
	ChannelID      string          `json:"channel_id"`
	Channel        channelPayload  `json:"channel"`
	Member         memberPayload   `json:"member,omitzero"`
	User           userPayload     `json:"user,omitzero"`
	Locale         string          `json:"locale"`
	Message        messagePayload  `json:"message,omitzero"`
	AppPermissions Permission      `json:"app_permissions,string"`
	SizeLimit      int             `json:"attachment_size_limit"`
}

type interactionData struct {
	ID       string          `json:"id,omitempty"`
	Name     string          `json:"name,omitempty"`
	Type     commandType     `json:"type,omitempty"`
	Options  []optionPayload `json:"options,omitempty"`
	Resolved resolvedPayload `json:"resolved,omitzero"`
	TargetID string          `json:"target_id,omitempty"`

	CustomID      string   `json:"custom_id,omitempty"`
	ComponentType int      `json:"component_type,omitempty"`
	Values        []string `json:"values,omitempty"`
}

type optionPayload struct {
	Name    string          `json:"name"`
	Type    OptionType      `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Options []optionPayload `json:"options,omitzero"`
	Focused bool            `json:"focused,omitempty"`
}

type resolvedPayload struct {
	Users       map[string]userPayload       `json:"users,omitempty"`
	Members     map[string]memberPayload     `json:"members,omitempty"`
	Roles       map[string]Role              `json:"roles,omitempty"`
	Attachments map[string]attachmentPayload `json:"attachments,omitempty"`
	Messages    map[string]messagePayload    `json:"messages,omitempty"`
}

// put adds to a map that may still be nil.
func put[V any](m *map[string]V, id string, v V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[id] = v
}

func (c Client) interactionPayload(i *Interaction, data interactionData) interactionPayload {
	p := interactionPayload{
		ID:             i.ID,
		ApplicationID:  c.discord.bot.ID,
		Type:           i.kind,
		Token:          i.token,
		Version:        1,
		Data:           data,
		ChannelID:      c.channel.ID,
		Channel:        c.channel.payload(),
		Locale:         c.member.locale,
		AppPermissions: c.appPermissions(),
		Context:        c.channel.context(),
		Owners:         i.owners,
		SizeLimit:      maxFileSize,
	}
	if server := c.channel.Server; server != nil {
		p.GuildID = server.ID
		p.GuildLocale = server.locale
		p.Member = c.member.membership(server)
		p.Member.User = c.member.user()
	} else {
		p.User = c.member.user()
	}
	if i.clicked != nil {
		p.Message = c.discord.messagePayload(*i.clicked)
	}
	return p
}
