package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
	"tictactoe/internal/vision"
)

// readingTime is how long one request may keep the reader from the others, for all its pictures together.
const readingTime = 10 * time.Second

// reader lets the process read one picture at a time, as that takes a whole
// processor and up to 300 MB. The pictures lane limits how many wait for it.
var reader sync.Mutex

// A pictureReading is what was found in a picture.
type pictureReading struct {
	boards  []view.PictureBoard
	overlay []byte
	leftOut bool // Whether it has more boards than the editor holds.
}

func (p pictureReading) shows(board game.Board) bool {
	return slices.ContainsFunc(p.boards, func(b view.PictureBoard) bool { return b.Marks == board })
}

// picturesAmong picks the uploads that start as an image does.
// The error is about the first that could not be looked at.
func (r *request) picturesAmong(uploads ...discord.Attachment) (found []discord.Attachment, problem error) {
	for _, upload := range uploads {
		if isOversizeText(upload) {
			continue
		}
		if upload.Size > vision.MaxBytes {
			problem = cmp.Or[error](problem, model.ErrPictureTooLarge)
			continue
		}
		start, err := r.discord.Peek(r.ctx, upload.URL, vision.SniffLength)
		if err != nil { // The next ones would most likely keep us waiting too.
			return found, cmp.Or(problem, fmt.Errorf("%w: %w", model.ErrDownloadFailed, err))
		}
		if vision.IsImage(start) {
			found = append(found, upload)
		}
	}
	return found, problem
}

// isOversizeText reports a file that is named as text and too large for that. It is refused without a download.
func isOversizeText(upload discord.Attachment) bool {
	extension := strings.ToLower(path.Ext(upload.Name))
	return upload.Size > maxUpload && (extension == ".txt" || extension == ".csv")
}

// readPictures returns the first picture that shows a board. If none does, it
// returns the first problem, or else the last picture.
func (r *request) readPictures(uploads []discord.Attachment) (reading pictureReading, problem error) {
	timeLeft := readingTime
	for _, upload := range uploads {
		file, err := r.downloadPicture(upload)
		if err == nil {
			reading, err = readPicture(r.ctx, file, &timeLeft)
		}
		if len(reading.boards) > 0 {
			return reading, nil
		}
		problem = cmp.Or(problem, pictureRefusal(err))
		if timeLeft <= 0 {
			break
		}
	}
	return reading, problem
}

// downloadPicture refuses what cannot be read, so that it need not wait for the reader.
func (r *request) downloadPicture(upload discord.Attachment) ([]byte, error) {
	file, err := r.fetch(upload, vision.MaxBytes)
	if err != nil {
		return nil, err
	}
	return file, vision.Check(file)
}

// readPicture waits for the reader, and takes the time that it uses it from timeLeft.
func readPicture(ctx context.Context, file []byte, timeLeft *time.Duration) (pictureReading, error) {
	reader.Lock()
	defer reader.Unlock()
	began := time.Now()
	defer func() { *timeLeft -= time.Since(began) }()
	ctx, cancel := context.WithTimeoutCause(ctx, *timeLeft, vision.ErrTooLarge)
	defer cancel()

	page, err := vision.Read(ctx, file)
	if err != nil {
		return pictureReading{}, err
	}
	overlay, err := page.Overlay()
	if err != nil {
		return pictureReading{}, err
	}
	reading := pictureReading{overlay: overlay, leftOut: page.LeftOut > 0}
	for _, found := range page.Boards {
		board := view.PictureBoard{Marks: found.Marks}
		for _, square := range found.Doubtful {
			board.Doubtful[square] = true
		}
		reading.boards = append(reading.boards, board)
	}
	return reading, nil
}

// pictureRefusal turns the reader's errors into ones that have words for a member.
func pictureRefusal(err error) error {
	switch {
	case errors.Is(err, vision.ErrHEIC):
		return model.ErrPictureHEIC
	case errors.Is(err, vision.ErrTooLarge), errors.Is(err, model.ErrFileTooLarge):
		return model.ErrPictureTooLarge
	case errors.Is(err, vision.ErrDamaged), errors.Is(err, vision.ErrNotImage):
		return model.ErrPictureDamaged
	}
	return err
}
