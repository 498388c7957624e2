package commands

import (
	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// pictureDraft reads the editor's state from its message as Discord has it now, and
// turns to the board that the button names. So a press on a lagging screen acts on
// the board that the member saw.
func (r *request) pictureDraft() (view.PictureDraft, error) {
	rows, err := r.Clicked.ButtonRows()
	if err != nil {
		return view.PictureDraft{}, err
	}
	draft, open := view.PictureDraftIn(rows)
	if !open {
		return draft, model.ErrEditorClosed
	}
	if r.press.Page >= len(draft.Boards) || r.press.Square > game.C3 {
		return draft, model.ErrUnknownCommand
	}
	draft.Shown = r.press.Page
	return draft, nil
}

// redrawPicture replaces the editor. We keep no copy of its picture, so Discord is told to keep its own.
func (r *request) redrawPicture(draft view.PictureDraft) reply {
	m := r.private().PictureEditor(draft)
	m.KeptFiles = r.Clicked.Attachments
	return replace(m)
}

func stepThroughPicture(r *request) (reply, error) {
	draft, err := r.pictureDraft()
	if err != nil {
		return reply{}, err
	}
	return r.redrawPicture(draft), nil
}

func editPictureSquare(r *request) (reply, error) {
	draft, err := r.pictureDraft()
	if err != nil {
		return reply{}, err
	}
	if draft.Board().Judged {
		return reply{}, model.ErrEditorClosed
	}
	draft.Board().Cycle(r.press.Square)
	return r.redrawPicture(draft), nil
}

func editPictureRules(r *request) (reply, error) {
	draft, err := r.pictureDraft()
	if err != nil {
		return reply{}, err
	}
	if draft.Variant, err = r.chosenRules(); err != nil {
		return reply{}, err
	}
	return r.redrawPicture(draft), nil
}

// judgePictureBoard posts one board's verdict. The editor stays open if the picture has other boards.
func judgePictureBoard(r *request) (reply, error) {
	draft, err := r.pictureDraft()
	if err != nil {
		return reply{}, err
	}
	if draft.Board().Judged {
		return reply{}, model.ErrEditorClosed
	}
	draft.Board().Judged = true
	editor := r.redrawPicture(draft)
	if len(draft.Boards) == 1 {
		editor = replace(r.private().ClosedEditor(draft.Draft()))
	}
	return r.postVerdictOnce(editor, draft.Draft())
}
