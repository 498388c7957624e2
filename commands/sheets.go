package commands

import (
	"errors"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
)

var guest = text("guest").must().suggesting(suggestGuests)

func resultFile(r *request) (reply, error) {
	file, err := r.download("file", sheet.MaxBytes)
	if errors.Is(err, model.ErrFileTooLarge) {
		return reply{}, sheet.Error{Cause: sheet.TooLarge}
	} else if err != nil {
		return reply{}, err
	}
	s, err := sheet.Read(file)
	if err != nil {
		return reply{}, err
	}
	s = s.Sift(func(row sheet.Row) error {
		computer := game.PlayerID(r.Application)
		if model.KindAmong(row.X.Member, computer) == model.KindComputer || model.KindAmong(row.O.Member, computer) == model.KindComputer {
			return model.ErrBotAsPlayer
		}
		return nil
	})
	preview, err := r.host.PreviewSheet(r.ctx, r.call(), s, r.line("event"))
	if err != nil {
		return reply{}, err
	}
	return say(r.private().SheetPreview(preview)), nil
}

// postSheet closes the private preview, and then shows the channel the table.
func postSheet(r *request) (reply, error) {
	posted, err := r.host.PostSheet(r.ctx, r.call(), r.press.Sheet, r.public().NewEventName())
	if err != nil {
		return reply{}, err
	}
	closed := replace(r.private().SheetEntered(posted))
	closed.aside = new(r.public().SheetTable(posted))
	owed := r.postHere(posted.Event, model.PostSheet, posted.Added)
	owed.Pairing = posted.Last
	return closed.orPost(owed), nil
}

func suggestGuests(r *request, typed string) ([]discord.Choice, error) {
	return suggestNames(r.host.GuestNames(r.ctx, r.call(), r.event(), typed, discord.MaxChoices))
}

func renameGuest(r *request) (reply, error) {
	renamed, err := r.host.RenameGuest(r.ctx, r.call(), r.event(), r.line("guest"), r.line("to"))
	if err != nil {
		return reply{}, err
	}
	return say(r.private().GuestRenamed(renamed)), nil
}

func eraseGuest(r *request) (reply, error) {
	erased, err := r.host.EraseGuest(r.ctx, r.call(), r.event(), r.line("guest"))
	if err != nil {
		return reply{}, err
	}
	return say(r.private().GuestErased(erased)), nil
}
