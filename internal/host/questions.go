package host

import (
	"context"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	questionLife    = time.Hour
	questionsAtOnce = 5 // That one member may have waiting.
)

// Ask keeps the caller's command, which names these members, while they choose what they meant.
func (h *Host) Ask(ctx context.Context, call Call, command string, named []game.PlayerID) error {
	return h.Write(ctx, call.Guild, func(w *Work) error {
		if err := w.claim(call); err != nil {
			return err
		}
		if err := w.meet(call); err != nil {
			return err
		}
		return w.AddQuestion(model.Question{
			ID: call.ID, Guild: call.Guild, Asked: call.By.ID, Named: named, Command: command, Expires: w.now.Add(questionLife),
		}, questionsAtOnce)
	})
}

// CloseQuestion returns the command that the caller's press lets go on. Only one
// press gets it, so that a double tap does nothing twice.
func (h *Host) CloseQuestion(ctx context.Context, call Call, question id.Interaction) (command string, err error) {
	err = h.Write(ctx, call.Guild, func(w *Work) (err error) {
		command, err = w.CloseQuestion(call.Guild, call.By.ID, question, call.ID, w.now)
		return err
	})
	return command, orElse(err, model.ErrQuestionClosed)
}

// ReopenQuestion lets the caller choose again, after their command was refused.
func (h *Host) ReopenQuestion(ctx context.Context, call Call, question id.Interaction) error {
	return h.Write(ctx, call.Guild, func(w *Work) error { return w.ReopenQuestion(question) })
}
