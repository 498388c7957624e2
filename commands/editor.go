package commands

import (
	"github.com/jellydator/ttlcache/v3"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// askForBoard opens the board editor for the member, and says why.
func (r *request) askForBoard(suggestion view.Draft, cause error) reply {
	return say(r.private().Editor(suggestion, cause))
}

// editBoard serves the Edit button of a verdict.
func editBoard(r *request) (reply, error) {
	return r.askForBoard(view.Draft{Board: r.press.Board, Variant: r.press.Variant}, nil), nil
}

// draft reads the editor's state from its message as Discord has it now. So a
// press on a lagging screen neither undoes the one before nor reopens a closed editor.
func (r *request) draft() (view.Draft, error) {
	rows, err := r.Clicked.ButtonRows()
	if err != nil {
		return view.Draft{}, err
	}
	draft, open := view.DraftIn(rows)
	if !open {
		return draft, model.ErrEditorClosed
	}
	return draft, nil
}

func editSquare(r *request) (reply, error) {
	draft, err := r.draft()
	if err != nil {
		return reply{}, err
	}
	if r.press.Square > game.C3 {
		return reply{}, model.ErrUnknownCommand
	}
	return replace(r.private().Editor(draft.Cycle(r.press.Square), nil)), nil
}

func editRules(r *request) (reply, error) {
	draft, err := r.draft()
	if err != nil {
		return reply{}, err
	}
	if draft.Variant, err = r.chosenRules(); err != nil {
		return reply{}, err
	}
	return replace(r.private().Editor(draft, nil)), nil
}

// chosenRules returns what was picked from an editor's menu.
func (r *request) chosenRules() (game.Variant, error) {
	if len(r.Data.Values) != 1 {
		return game.Classic, model.ErrBadOption
	}
	return boardVariant(r.Data.Values[0])
}

// judgeDraft closes the editor, and posts its verdict.
func judgeDraft(r *request) (reply, error) {
	draft, err := r.draft()
	if err != nil {
		return reply{}, err
	}
	return r.postVerdictOnce(replace(r.private().ClosedEditor(draft)), draft)
}

// postVerdictOnce adds the draft's verdict to the reply that closes its board in the editor.
func (r *request) postVerdictOnce(closed reply, draft view.Draft) (reply, error) {
	board := editorBoard{r.Clicked.ID, r.press.Page}
	first, pressedBefore := r.judged.GetOrSet(board, r.ID)
	if pressedBefore && first.Value() != r.ID { // Discord may deliver one press twice, but takes only one answer to it.
		return reply{}, model.ErrEditorClosed
	}
	closed.followUp = new(r.public().Verdict(draft.Judgement()))
	closed.ifUnseen = func() error {
		r.judged.Delete(board)
		return nil
	}
	return closed, nil
}

// An editorBoard is one board of one editor. Only a picture's editor has several.
type editorBoard struct {
	editor id.Message
	index  int
}

// judgedEditors holds the first press of Judge on each recent board. Both taps
// of a double tap can reach us before the first has closed the editor.
type judgedEditors = ttlcache.Cache[editorBoard, id.Interaction]

func newJudgedEditors() *judgedEditors {
	return ttlcache.New(ttlcache.WithCapacity[editorBoard, id.Interaction](4096))
}
