package discord

import "tictactoe/internal/id"

// A Token lets one message of an interaction be edited, for fifteen minutes.
// It must be neither logged nor stored.
type Token struct {
	Application id.Application
	Secret      string
	FollowUp    id.Message // 0 for the first answer, or the message that was clicked.
}
