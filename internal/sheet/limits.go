package sheet

import (
	"context"
	"strings"
	"time"

	"tictactoe/game/tournament"
)

// The limits that a caller needs to know.
const (
	MaxBytes = 4 << 20
	MaxRows  = tournament.MaxResults // Good and bad together.

	// ReadTime is the deadline to give [Read]. It is for a costly file that the other limits let through.
	ReadTime = 2500 * time.Millisecond
)

const (
	maxTitle   = 100 // Rows above the header.
	maxColumns = 256
	maxCell    = 500 // Bytes of a cell that holds a name, a board or a result.

	// maxText bounds all cells together. A workbook stores a text once, however many cells show it.
	maxText = 8 << 20
	rowCost = 16 // What a row counts toward maxText, beside its cells.
)

// A budget is what the reading of one file has used. All its worksheets share it.
type budget struct {
	ctx      context.Context
	text     int
	xmlBytes int
	elements int
}

func (b *budget) checkTime() error {
	if b.ctx.Err() != nil {
		return Error{Cause: TooSlow}
	}
	return nil
}

// spend must come before any other work on a line.
func (b *budget) spend(l line) error {
	if len(l.cells) > maxColumns {
		return Error{Cause: TooWide}
	}
	b.text += rowCost
	for _, cell := range l.cells {
		b.text += 1 + len(cell)
	}
	if b.text > maxText {
		return Error{Cause: TooLarge}
	}
	return nil
}

// clip cuts a long cell short, so that a long remark costs little. What is
// left is still over maxCell, so it is never taken for the whole.
func clip(cell string) string {
	const kept = maxCell + 4 // The cut may split a character.
	if len(cell) > maxCell {
		cell = strings.TrimSpace(cell)
	}
	if len(cell) > kept {
		return strings.ToValidUTF8(cell[:kept], "")
	}
	return cell
}
