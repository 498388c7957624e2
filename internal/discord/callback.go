package discord

// Discord's types of callback.
const (
	callbackMessage         = 4
	callbackDeferredMessage = 5
	callbackDeferredUpdate  = 6
	callbackUpdate          = 7
	callbackAutocomplete    = 8
)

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
func NewMessage(m Message) Callback { return withMessage(callbackMessage, m) }

// Thinking shows a placeholder to be edited later. The edit cannot change who sees it.
func Thinking(private bool) Callback {
	return Callback{Type: callbackDeferredMessage, Data: callbackData{Flags: flags(private)}}
}

// Acknowledge accepts a click and shows nothing yet.
func Acknowledge() Callback { return Callback{Type: callbackDeferredUpdate} }

// Update replaces the message whose button was pressed.
func Update(m Message) Callback { return withMessage(callbackUpdate, m) }

// Suggest answers an autocomplete request.
func Suggest(choices []Choice) Callback {
	return Callback{Type: callbackAutocomplete, Data: callbackData{Choices: append([]Choice{}, choices...)}}
}

func withMessage(kind int, m Message) Callback {
	data := callbackData{Body: new(m.Body()), Flags: flags(m.Private)}
	return Callback{Type: kind, Data: data, Files: m.Files}
}
