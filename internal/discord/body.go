package discord

import (
	"slices"
	"strconv"
)

const (
	rowComponent    = 1
	buttonComponent = 2
	menuComponent   = 3
)

// EphemeralFlag marks a message that only one member sees.
const EphemeralFlag = 1 << 6

// A Body is a message as it goes over the wire. No list in it is null or left
// out: Discord would keep the old buttons or files, or let every mention notify.
type Body struct {
	Content      string          `json:"content"`
	Embeds       []Embed         `json:"embeds"`
	Components   []row           `json:"components"`
	Attachments  []attachment    `json:"attachments"`
	Mentions     allowedMentions `json:"allowed_mentions"`
	Flags        int             `json:"flags,omitempty"`
	Nonce        string          `json:"nonce,omitempty"`
	EnforceNonce bool            `json:"enforce_nonce,omitempty"`
}

type row struct {
	Type       int   `json:"type"`
	Components []any `json:"components"`
}

type typedButton struct {
	Type int `json:"type"`
	Button
}

type typedMenu struct {
	Type int `json:"type"`
	Menu
}

type attachment struct {
	ID      string `json:"id"` // For a new file, its index.
	Name    string `json:"filename"`
	AltText string `json:"description,omitempty"`
}

type allowedMentions struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
}

// Body returns the JSON part of the message; its files travel beside it.
func (m Message) Body() Body {
	b := Body{
		Content:     m.Content,
		Embeds:      append([]Embed{}, m.Embeds...),
		Flags:       flags(m.Private),
		Components:  make([]row, len(m.Rows)),
		Attachments: make([]attachment, len(m.Files)),
	}
	for n, buttons := range m.Rows {
		b.Components[n] = row{rowComponent, make([]any, len(buttons))}
		for i, button := range buttons {
			b.Components[n].Components[i] = typedButton{buttonComponent, button}
		}
	}
	if m.Menu != nil {
		menuRow := row{rowComponent, []any{typedMenu{menuComponent, *m.Menu}}}
		b.Components = slices.Insert(b.Components, m.Menu.RowsAbove, menuRow)
	}
	for n, file := range m.Files {
		b.Attachments[n] = attachment{strconv.Itoa(n), file.Name, file.AltText}
	}
	for _, file := range m.KeptFiles {
		b.Attachments = append(b.Attachments, attachment{file.ID, file.Name, file.AltText})
	}
	for _, member := range m.Ping {
		b.Mentions.Users = append(b.Mentions.Users, strconv.FormatInt(int64(member), 10))
	}
	return b
}

func flags(private bool) int {
	if private {
		return EphemeralFlag
	}
	return 0
}
