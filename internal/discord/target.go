package discord

import (
	"encoding/json"
	"strings"
)

// A TargetMessage is a message that a command was used on.
type TargetMessage struct {
	Content     string        `json:"content"`
	Components  Components    `json:"components"`
	Embeds      []TargetEmbed `json:"embeds"`
	Attachments []Attachment  `json:"attachments"`
	Forwarded   []struct {
		Message TargetMessage `json:"message"`
	} `json:"message_snapshots"`
}

// A TargetEmbed is the text and images of anyone's embed.
type TargetEmbed struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Fields      []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"fields"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer"`
	Image     Media `json:"image"`
	Thumbnail Media `json:"thumbnail"`
}

// Original returns the message that m forwards, or else m. A forward has no content of its own.
func (m TargetMessage) Original() TargetMessage {
	if len(m.Forwarded) > 0 {
		return m.Forwarded[0].Message
	}
	return m
}

// Texts returns each separate text of the message that is not blank, in reading order.
func (m TargetMessage) Texts() []string {
	all := []string{m.Content, m.Components.text()}
	for _, embed := range m.Embeds {
		all = append(all, embed.Title, embed.Description)
		for _, field := range embed.Fields {
			all = append(all, field.Name, field.Value)
		}
		all = append(all, embed.Footer.Text)
	}
	var texts []string
	for _, text := range all {
		if strings.TrimSpace(text) != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Components are the interactive and layout parts of anyone's message.
type Components []Component

// A Component is one of them. All types nest in the same shape.
type Component struct {
	Button                // Set if Type says so.
	Type       int        `json:"type"`
	Content    string     `json:"content"`
	Components Components `json:"components"`
	Items      []struct {
		Media Media `json:"media"`
	} `json:"items"` // Of a gallery.
}

func (all Components) text() string {
	var lines []string
	for _, c := range all {
		for _, text := range []string{c.Content, c.Components.text()} {
			if text != "" {
				lines = append(lines, text)
			}
		}
	}
	return strings.Join(lines, "\n")
}

// ButtonRows returns the rows of buttons from the top, however deep they are nested.
func (all Components) ButtonRows() [][]Button {
	var rows [][]Button
	for _, parent := range all {
		var buttons []Button
		for _, c := range parent.Components {
			if c.Type == buttonComponent {
				buttons = append(buttons, c.Button)
			}
		}
		if len(buttons) > 0 {
			rows = append(rows, buttons)
		}
		rows = append(rows, parent.Components.ButtonRows()...)
	}
	return rows
}

// ButtonRows returns the message's buttons as Discord has them now, which may
// be newer than what the member's screen showed.
func (c Clicked) ButtonRows() ([][]Button, error) {
	if c.Components == nil {
		return nil, nil
	}
	var components Components
	err := json.Unmarshal(c.Components, &components)
	return components.ButtonRows(), err
}
