package host

import (
	"testing"
	"time"

	"tictactoe/internal/model"
)

func TestAQuestionIsAnsweredOnceByItsMemberAndInTime(t *testing.T) {
	inClub(t, func(c *club) {
		ctx, asked := c.t.Context(), c.by(ann)
		c.check(c.Questions.Ask(ctx, asked, "the command", nil))
		_, err := c.Questions.Close(ctx, c.by(ben), asked.ID)
		c.refused(err, model.ErrQuestionClosed)

		for range 2 {
			command, err := c.Questions.Close(ctx, c.by(ann), asked.ID)
			c.check(err)
			if command != "the command" {
				c.t.Errorf("got %q", command)
			}
			_, err = c.Questions.Close(ctx, c.by(ann), asked.ID)
			c.refused(err, model.ErrQuestionClosed)
			c.check(c.Questions.Reopen(ctx, c.by(ann), asked.ID))
		}

		time.Sleep(questionLife)
		_, err = c.Questions.Close(ctx, c.by(ann), asked.ID)
		c.refused(err, model.ErrQuestionClosed)
	})
}
