package host

import (
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/model"
)

func TestAnAttemptFollowsItsPersonAndEndsWithTheDay(t *testing.T) {
	inClub(t, func(c *club) {
		ctx := c.t.Context()
		today, err := c.Puzzles.Today(ctx, ann)
		c.check(err)
		square := today.Position().Legal()[0]
		elsewhere := c.by(ann)
		elsewhere.Guild++
		_, err = c.Puzzles.Try(ctx, elsewhere, today.Day, 0, square)
		c.check(err)
		stored, err := c.Puzzles.Today(ctx, ann)
		c.check(err)
		if len(stored.Moves)+len(stored.Wrong) == 0 {
			c.t.Errorf("the try is not in %+v", stored)
		}

		_, err = c.Puzzles.Share(ctx, c.by(ben), today.Day)
		c.refused(err, model.ErrNothingToShare)
		time.Sleep(game.Day)
		_, err = c.Puzzles.Try(ctx, c.by(ann), today.Day, len(stored.Moves), square)
		c.refused(err, model.ErrPuzzleOver)
	})
}
