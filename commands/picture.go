package commands

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// judgeUpload serves /judge-file, whose file is a picture or else text.
func judgeUpload(r *request) (reply, error) {
	found, err := r.picturesAmong(r.Data.Resolved.Attachments[r.text("file")])
	if err != nil {
		return reply{}, err
	}
	if len(found) == 0 {
		return judgeFile(r)
	}
	return continueIn(pictures, func(r *request) (reply, error) {
		reading, err := r.readPictures(found)
		if err != nil {
			return reply{}, err
		}
		return r.showReading(reading, game.Classic), nil
	}), nil
}

// possiblePictures lists the files of a message that Judge board looks into.
func possiblePictures(message discord.TargetMessage) []discord.Attachment {
	if view.HasOurPicture(message) {
		return nil
	}
	return message.Uploads()
}

// judgeWithPictures finishes Judge board, given what the message's text, buttons and
// text files say. A board in a picture is never posted on the reader's word alone.
func (r *request) judgeWithPictures(message discord.TargetMessage, written view.Judgement, doubt error) reply {
	byText := r.verdictOrEditor(written, doubt)
	hasWrittenBoard := doubt == nil || written.Board != game.Board{}
	found, problem := r.picturesAmong(possiblePictures(message)...)
	if len(found) == 0 {
		if problem != nil && !hasWrittenBoard {
			return r.askForBoard(view.Draft{}, problem)
		}
		return byText
	}

	return continueIn(pictures, func(r *request) (reply, error) {
		reading, err := r.readPictures(found)
		switch {
		case hasWrittenBoard && len(reading.boards) == 0, doubt == nil && reading.shows(written.Board):
			return byText, nil
		case err != nil:
			return r.askForBoard(view.Draft{}, err), nil
		}
		rules, rulesDoubt := rulesForPicture(message, reading)
		remarks := []error{rulesDoubt}
		if doubt == nil {
			remarks = append(remarks, model.ErrBoardsDiffer)
		}
		if len(reading.boards) > 0 && (len(found) > 1 || problem != nil) {
			remarks = append(remarks, model.ErrMorePictures)
		}
		return r.showReading(reading, rules, remarks...), nil
	})
}

// showReading opens the editor on a picture's boards.
func (r *request) showReading(reading pictureReading, rules game.Variant, remarks ...error) reply {
	if reading.leftOut {
		remarks = append(remarks, model.ErrMoreBoards)
	}
	draft := view.PictureDraft{Boards: reading.boards, Variant: rules}
	return say(r.private().PictureReading(draft, reading.overlay, remarks...))
}

func (r *request) verdictOrEditor(j view.Judgement, doubt error) reply {
	if doubt != nil {
		return r.askForBoard(view.Draft{Board: j.Board, Variant: j.Variant}, doubt)
	}
	return say(r.public().Verdict(j))
}

// rulesForPicture suggests a variant that the message mentions, if it would change any board's verdict.
func rulesForPicture(message discord.TargetMessage, reading pictureReading) (rules game.Variant, doubt error) {
	for _, board := range reading.boards {
		if rules, doubt := rulesFor(message, view.Judgement{Board: board.Marks}); doubt != nil {
			return rules, doubt
		}
	}
	return game.Classic, nil
}
