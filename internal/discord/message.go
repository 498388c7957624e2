// Package discord declares the parts of Discord's JSON that we read and write.
// discordgo's own types lack alt text, nonces and an interaction's channel, and
// cannot decode a message that has one of the newer components.
package discord

import (
	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Discord's limits, in characters or items.
const (
	MaxContent     = 2000
	MaxDescription = 4096
	MaxChoices     = 25
	MaxName        = 100 // Of a thread or a choice.
	MaxFileBytes   = 10 << 20
)

// A Message is everything that a message shows. Sent as an edit, it replaces
// all that was there.
type Message struct {
	Content string
	Embeds  []Embed
	Rows    [][]Button
	Menu    *Menu
	Files   []File
	Ping    []game.PlayerID // The only members whom it may notify.
	Private bool            // Only an answer to an interaction can be.
	Shows   model.CardState // Set if the message is a card, so that it is redrawn when that state changes. It is not sent.

	KeptFiles []Attachment // In an edit, the files that stay in the message.
}

// Sent describes a message that was sent with an interaction's token.
type Sent struct {
	ID      id.Message // 0 if Discord did not say.
	Private bool       // Slowmode or AutoMod can make it so, whatever we asked for.
}

// An Embed is a boxed text, in which mentions never notify.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color,omitempty"`
}

// A Style is a button's colour.
type Style int

// The styles.
const (
	Blue Style = iota + 1
	Grey
	Green
	Red
)

// A Button sends its ID back to us when it is pressed.
type Button struct {
	Label    string `json:"label"`
	Emoji    Emoji  `json:"emoji,omitzero"`
	ID       string `json:"custom_id"`
	Style    Style  `json:"style"`
	Disabled bool   `json:"disabled,omitempty"`
}

// An Emoji is a standard one, whose name is the emoji itself, or a server's own, which has an ID.
type Emoji struct {
	Name string `json:"name"`
	ID   string `json:"id,omitempty"`
}

// A File is an upload.
type File struct {
	Name, Type, AltText string
	Data                []byte
	AsText              string // Stands in the message if the file cannot be sent. Most files have none.
}

// A Choice is one suggestion of an autocompleted option.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
