package host

import (
	"context"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// QuestionService keeps a typed command while its member is asked what they
// meant. Only that member can answer, and only once.
type QuestionService struct{ host *Host }

const (
	questionLife    = time.Hour
	questionsAtOnce = 5 // That one member may have waiting.
)

// Ask keeps the caller's command, which names these members, while they choose what they meant.
func (svc QuestionService) Ask(ctx context.Context, call Call, command string, named []game.PlayerID) error {
	return svc.host.write(ctx, call.Guild, func(w *work) error {
		if err := w.refuseRepeated(call); err != nil {
			return err
		}
		if err := w.saveNames(call); err != nil {
			return err
		}
		return w.tx.AddQuestion(model.Question{
			ID: call.ID, Guild: call.Guild, Asked: call.By.ID,
			Named: named, Command: command, Expires: w.now.Add(questionLife),
		}, questionsAtOnce)
	})
}

// Close returns the command whose question the caller is answering. Only one
// press gets it, so that a double tap does nothing twice.
func (svc QuestionService) Close(ctx context.Context, call Call, question id.Interaction) (command string, err error) {
	err = svc.host.write(ctx, call.Guild, func(w *work) (err error) {
		command, err = w.tx.CloseQuestion(call.Guild, call.By.ID, question, call.ID, w.now)
		return err
	})
	return command, ifNotFound(err, model.ErrQuestionClosed)
}

// Reopen lets the caller choose again, after their command was refused.
func (svc QuestionService) Reopen(ctx context.Context, call Call, question id.Interaction) error {
	return svc.host.write(ctx, call.Guild, func(w *work) error { return w.tx.ReopenQuestion(question) })
}
