package discord

// A Callback is the first answer to an interaction.
type Callback struct {
	Type  int          `json:"type"`
	Data  callbackData `json:"data,omitzero"`
	Files []File       `json:"-"`
}

type callbackData struct {
	*Body
	Flags   int      `json:"flags,omitempty"`
	Choices []Choice `json:"choices,omitzero"`
}

// NewMessage answers with a message.
func NewMessage(m Message) Callback { return withMessage(4, m) }

// Thinking shows a placeholder to be edited later. Its visibility is final.
func Thinking(private bool) Callback {
	return Callback{Type: 5, Data: callbackData{Flags: flags(private)}}
}

// Acknowledge accepts a click and shows nothing yet.
func Acknowledge() Callback { return Callback{Type: 6} }

// Update replaces the message whose button was pressed.
func Update(m Message) Callback { return withMessage(7, m) }

// Suggest answers an autocomplete request.
func Suggest(choices []Choice) Callback {
	return Callback{Type: 8, Data: callbackData{Choices: append([]Choice{}, choices...)}}
}

func withMessage(kind int, m Message) Callback {
	return Callback{kind, callbackData{Body: new(m.Body()), Flags: flags(m.Private)}, m.Files}
}
