package host

import (
	"tictactoe/game"
	"tictactoe/internal/model"
)

// passRole has an event's role brought into line with who is champion now.
func (w *work) passRole(e model.Event) error {
	if e.Schedule.Role == "" {
		return nil
	}
	if err := w.tx.MarkHoldersUnconfirmed(w.guild, e.Schedule.Role); err != nil {
		return err
	}
	return w.queue(model.Job{Kind: model.JobPassRole, Event: e.ID})
}

// takeRolesBack follows a member's erasure. Their ID stays only for as long as that takes.
func (w *work) takeRolesBack(member game.PlayerID) error {
	events, err := w.tx.RolesHeld(w.guild, member)
	if err != nil {
		return err
	}
	for _, event := range events {
		if err := w.queue(model.Job{Kind: model.JobPassRole, Event: event}); err != nil {
			return err
		}
	}
	return nil
}
