package commands

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/report"
	"tictactoe/internal/view"
)

const maxUpload = 1 << 20

func (r *request) rows() (notation.Reading, error) {
	return notation.ReadRows(r.text("row1"), r.text("row2"), r.text("row3"))
}

func judge(r *request) (reply, error) {
	variant, err := boardVariant(cmp.Or(r.text("variant"), game.Classic.String()))
	if err != nil {
		return reply{}, err
	}
	reading, err := r.rows()
	if err != nil {
		return r.askForBoard(view.Draft{Board: r.suggestFromRows(), Variant: variant}, err), nil
	}
	j := judgementOf(reading)
	j.Variant = variant
	return say(r.public().Verdict(j)), nil
}

func judgementOf(reading notation.Reading) view.Judgement {
	return view.Judgement{Board: reading.Board, ZeroAsO: reading.ZeroAsO}
}

// suggestFromRows fills in the rows that can be read. A whole board typed as a row is taken whole.
func (r *request) suggestFromRows() game.Board {
	var board game.Board
	for n, option := range rows {
		text := r.text(option.Name)
		if whole, err := notation.Read(text); err == nil {
			return whole.Board
		}
		if alone, err := notation.ReadRows(text, "EEE", "EEE"); err == nil {
			copy(board[3*n:], alone.Board[:3])
		}
	}
	return board
}

// rulesOption offers the variants that can be judged from a board.
func rulesOption() option {
	var names []string
	for _, v := range view.BoardVariants() {
		names = append(names, v.String())
	}
	return choice("variant", "variant", names).describedAs("judge-variant")
}

func boardVariant(name string) (game.Variant, error) {
	v, err := game.ParseVariant(name)
	if err != nil || !v.HasFinalBoard() {
		return game.Classic, model.ErrBadOption
	}
	return v, nil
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
	return r.fetch(r.Data.Resolved.Attachments[r.text(name)], limit)
}

func (r *request) fetch(upload discord.Attachment, limit int64) ([]byte, error) {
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
