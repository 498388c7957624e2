package model

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// ErrQuestionClosed refuses an answer to a question that has one, or has expired.
const ErrQuestionClosed Refusal = "question-closed"

// A Question keeps a typed command while its member chooses what they meant.
type Question struct {
	ID      id.Interaction // That of the command.
	Guild   id.Guild
	Asked   game.PlayerID   // Who typed it, and alone may answer.
	Named   []game.PlayerID // The members in its options.
	Command string          // Only package commands reads it.
	Expires time.Time
}
