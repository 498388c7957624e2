package commands

import (
	"context"
	"errors"
	"time"

	"tictactoe/internal/delivery"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// missedWait is how long an answer waits to hear what its channel has missed. Judging needs no database.
const missedWait = 500 * time.Millisecond

var (
	errDeferred    = errors.New("the interaction was deferred meanwhile")
	errMadePrivate = errors.New("only the member was shown the board")
)

// sendWithMissed sends a reply where the bot may be unable to post by itself. A
// board that the channel has missed goes first, and the token is kept for later ones.
func (d *Dispatcher) sendWithMissed(a *answer, r reply, refusal error) error {
	attendance := delivery.Attendance{Guild: a.Guild, Audience: delivery.Audience{Channel: a.Channel.ID}, Token: a.token}
	var missed model.Subject
	if !a.ForcedPrivate() {
		missed = d.missed(a)
	}

	var err error
	told := missed.ID != 0 && !r.replaces && missed.Match != r.Shows.Match && d.cards.Tell(a.ctx, missed, a.token, a.preface) == nil
	if !told || !errors.Is(refusal, model.ErrNoMatch) { // Or the board has said what became of the game.
		err = a.send(r)
	}
	if a.ForcedPrivate() || a.madePrivate {
		attendance.Only = a.Member.User.ID
	}
	if attendance.Missed = missed.ID; err != nil {
		attendance.Token = discord.Token{}
	} else {
		attendance.Shown = a.drawn
	}
	a.attendance = &attendance
	return err
}

func (d *Dispatcher) missed(a *answer) model.Subject {
	found := make(chan model.Subject, 1)
	go func() {
		n, err := d.cards.Missed(context.WithoutCancel(a.ctx), a.Guild, a.Channel.ID)
		if err != nil {
			n = model.Subject{}
			d.log.Warn("cannot look for a missed board", "error", err)
		}
		found <- n
	}()
	select {
	case n := <-found:
		return n
	case <-time.After(missedWait): // One that is reserved after all is sent when its lease ends.
		return model.Subject{}
	}
}

// preface spends the first answer on m, so that the reply follows it.
func (a *answer) preface(m discord.Message) (id.Message, error) {
	if a.stopTimer(); a.spent {
		return 0, errDeferred
	}
	sent, err := a.first(always(discord.NewMessage(m)), true)
	if err != nil {
		return 0, err
	}
	a.spent, a.madePrivate = true, sent.Private
	if sent.Private {
		return 0, errMadePrivate
	}
	return sent.ID, nil
}

// attended tells the cards of an answer that sendWithMissed has sent.
func (d *Dispatcher) attended(a *answer) error {
	if a.attendance == nil {
		return nil
	}
	if err := d.cards.Attended(a.ctx, *a.attendance); !errors.Is(err, store.ErrUnavailable) {
		return err
	}
	return nil // The next interaction will do as well.
}
