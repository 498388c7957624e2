package commands

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/report"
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

func judgeMessage(r *request) (reply, error) {
	reading, err := notation.Read(r.Data.Resolved.Messages[r.Data.Target].Text())
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Verdict(reading)), nil
}

func analyse(r *request) (reply, error) {
	starters, err := r.press.Board.Starters()
	if err != nil {
		return reply{}, err
	}
	return say(r.private().Analysis(r.press.Board, starters)), nil
}

func judgeFile(r *request) (reply, error) {
	upload := r.Data.Resolved.Attachments[r.text("file")]
	if upload.Size > maxUpload {
		return reply{}, model.ErrFileTooLarge
	}
	data, err := r.discord.Download(r.ctx, upload.URL, maxUpload)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return reply{}, model.ErrFileTooLarge
	} else if err != nil {
		return reply{}, fmt.Errorf("%w: %w", model.ErrDownloadFailed, err)
	}

	var full cappedBuffer
	summary, err := report.Batch(&full, &full, bytes.NewReader(data), report.Text)
	switch {
	case summary.Boards() == 0:
		return say(r.private().NoBoards(summary)), nil
	case err != nil:
		return reply{}, err
	}
	return say(r.public().Batch(summary, discord.File{Name: "verdicts.txt", Type: "text/plain; charset=utf-8", Data: full.data})), nil
}

// A cappedBuffer holds what Discord would take as a file. Only a file of
// nothing but bad lines can outgrow it, as each gets a sentence.
type cappedBuffer struct{ data []byte }

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > discord.MaxFileBytes {
		return 0, model.ErrTooManyProblems
	}
	b.data = append(b.data, p...)
	return len(p), nil
}
