package discord

import "tictactoe/internal/id"

// A Token lets one message of an interaction be edited, for fifteen minutes.
// It must be neither logged nor stored.
type Token struct {
	Application id.Application
	Secret      string
	FollowUp    id.Message // 0 for the first answer, or the message that was clicked.
}

// FirstAnswer returns the token that edits the interaction's first answer, and sends its follow-ups.
func (i *Interaction) FirstAnswer() Token { return Token{Application: i.Application, Secret: i.Token} }
