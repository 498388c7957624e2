package fakediscord

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

const (
	flagEphemeral    = 1 << 6
	flagLoading      = 1 << 7
	flagComponentsV2 = 1 << 15
)

// A messageBody is a new message or an edit, as the bot sends it. An edit
// leaves alone what is nil here.
type messageBody struct {
	Content         *string          `json:"content"`
	Embeds          *[]Embed         `json:"embeds"`
	Rows            *[]Row           `json:"components"`
	Attachments     *[]attachment    `json:"attachments"`
	AllowedMentions *allowedMentions `json:"allowed_mentions"`
	Flags           int              `json:"flags"`
	Nonce           string           `json:"nonce"`
	EnforceNonce    bool             `json:"enforce_nonce"`

	uploads []File // each with the n of files[n] as its ID
}

type attachment struct {
	ID          json.Number `json:"id"`
	Description string      `json:"description"`
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users"`
}

// The mentions that notify when the bot sends no allowed_mentions.
var (
	channelMentions     = allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	interactionMentions = allowedMentions{Parse: []string{"users"}}
)

// compose applies body to m, and checks the result against Discord's limits.
func (d *Discord) compose(m Message, body messageBody) (Message, error) {
	if body.Content != nil {
		m.Content = strings.TrimSpace(*body.Content)
	}
	if body.Embeds != nil {
		m.Embeds = *body.Embeds
	}
	if body.Rows != nil {
		m.Rows = *body.Rows
	}
	if err := moderate(m, body); err != nil {
		return m, err
	}
	files, err := d.attach(m.Files, body)
	if err != nil {
		return m, err
	}
	m.Files = files
	return m, checkMessage(m, body)
}

// attach keeps the old files that body lists (all, if it has no list), and adds its uploads.
func (d *Discord) attach(old []File, body messageBody) ([]File, error) {
	files, uploads := slices.Clone(old), slices.Clone(body.uploads)
	if body.Attachments != nil {
		files = nil
		for _, listed := range *body.Attachments {
			isListed := func(f File) bool { return f.ID == listed.ID.String() }
			if i := slices.IndexFunc(uploads, isListed); i >= 0 {
				uploads[i].AltText = listed.Description
			} else if i := slices.IndexFunc(old, isListed); i >= 0 {
				files = append(files, old[i])
			} else {
				return nil, fmt.Errorf("attachment %s is neither uploaded nor on the message", listed.ID)
			}
		}
	}
	for _, upload := range uploads {
		files = append(files, d.store(upload))
	}
	return files, nil
}

// send posts a new message from the bot.
func (d *Discord) send(m Message, body messageBody, allowed allowedMentions) (*Message, error) {
	m, err := d.compose(m, body)
	if err != nil {
		return nil, err
	}
	if body.AllowedMentions != nil {
		allowed = *body.AllowedMentions
	}
	m.Author = BotName
	if m.PrivateTo == "" {
		m.Pinged = d.pinged(m.Content, allowed)
	}
	return d.post(m), nil
}

func (d *Discord) pinged(content string, allowed allowedMentions) (names []string) {
	mentionsEveryone := strings.Contains(content, "@everyone") || strings.Contains(content, "@here")
	if mentionsEveryone && slices.Contains(allowed.Parse, "everyone") {
		names = append(names, "everyone")
	}
	for _, mention := range mentionPattern.FindAllStringSubmatch(content, -1) {
		if mention[1] == "@&" && slices.Contains(allowed.Parse, "roles") {
			names = append(names, "role")
		}
		m := d.memberByID(mention[2])
		if mention[1] != "@" || m == nil || slices.Contains(names, m.Name) {
			continue
		}
		if slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, m.ID) {
			names = append(names, m.Name)
		}
	}
	return names
}
