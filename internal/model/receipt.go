package model

import "tictactoe/internal/id"

// A Receipt says what a message shows, now that Discord has taken it.
type Receipt struct {
	CardState // Zero if the message is no card.
	Guild     id.Guild
	Channel   id.Channel
	Message   id.Message // 0 if Discord did not say.
	Late      bool       // It did not come with the change, so its reader has lost time.
	Unsure    bool       // After a failed request, the message may show something else.
}
