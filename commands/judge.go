package commands

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/model"
	"tictactoe/internal/report"
	"tictactoe/internal/view"
)

const maxUpload = 1 << 20

func (r *request) rows() (notation.Reading, error) {
	return notation.ReadRows(r.text("row1"), r.text("row2"), r.text("row3"))
}

func judge(r *request) (reply, error) {
	reading, err := r.rows()
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Verdict(reading)), nil
}

// judgeMessage judges the board in a message, or else its moves.
func judgeMessage(r *request) (reply, error) {
	text := r.Data.Resolved.Messages[r.Data.Target].Text()
	reading, unreadable := notation.Read(text)
	if unreadable == nil {
		return say(r.public().Verdict(reading)), nil
	}
	played, err := view.ReadMoves(text, game.Classic)
	switch {
	case errors.Is(err, notation.ErrNoMoves) && errors.Is(unreadable, notation.Error{Cause: notation.NoBoard}):
		return say(r.private().NothingToJudge()), nil
	case errors.Is(err, notation.ErrNoMoves):
		return reply{}, unreadable
	case err != nil:
		return say(r.private().Unplayable(err)), nil
	case played.Variant != game.Classic:
		return say(r.private().OnlyClassic(played.Variant)), nil
	}
	return say(r.public().Verdict(notation.Reading{Board: played.Board})), nil
}

func analyse(r *request) (reply, error) {
	starters, err := r.press.Board.Starters()
	if err != nil {
		return reply{}, err
	}
	return say(r.private().Analysis(r.press.Board, starters)), nil
}

// download fetches the attachment that an option names.
func (r *request) download(name string, limit int64) ([]byte, error) {
	upload := r.Data.Resolved.Attachments[r.text(name)]
	if upload.Size > limit {
		return nil, model.ErrFileTooLarge
	}
	data, err := r.discord.Download(r.ctx, upload.URL, limit)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, model.ErrFileTooLarge
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", model.ErrDownloadFailed, err)
	}
	return data, nil
}

func judgeFile(r *request) (reply, error) {
	data, err := r.download("file", maxUpload)
	if err != nil {
		return reply{}, err
	}
	full := r.public().BatchReport()
	summary, err := report.Judge(bytes.NewReader(data), full.Board, full.Problem)
	switch {
	case summary.Boards() == 0:
		return say(r.private().NoBoards(summary)), nil
	case err != nil:
		return reply{}, err
	}
	return say(r.public().Batch(summary, full.File("verdicts.txt", summary))), nil
}
