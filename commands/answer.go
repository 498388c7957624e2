package commands

import (
	"context"
	"time"

	"tictactoe/internal/delivery"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	answerWithin = 3 * time.Second // Discord's limit for the first answer.
	deferAfter   = 2 * time.Second
	editWithin   = 20 * time.Second
	retryPause   = 250 * time.Millisecond
	maxAttempts  = 4
)

// An answer is the way back to one interaction. If the handler is slow, it
// keeps the interaction alive in the meantime.
type answer struct {
	*request
	arrived  time.Time
	timer    *time.Timer
	deferred chan error
	visit    *delivery.Visit // To the clicked message.

	// Where the bot may be unable to post.
	prefaced   bool // The first answer was a board that the channel had missed.
	attendance *delivery.Attendance

	// What became of the reply.
	drawn   model.Drawing
	message id.Message    // 0 if it is not known.
	token   discord.Token // It can edit that message.
}

func beginAnswer(r *request, arrived time.Time) *answer {
	a := &answer{request: r, arrived: arrived, deferred: make(chan error, 1), token: r.FirstAnswer()}
	// Visibility is fixed by the first answer, and a refusal must be private.
	a.timer = time.AfterFunc(time.Until(arrived.Add(deferAfter)), func() { a.deferred <- a.holdOn(true) })
	return a
}

// abandon leaves the answer to whoever handled the interaction first.
func (a *answer) abandon() { a.timer.Stop() }

func (a *answer) holdOn(private bool) error {
	c := discord.Thinking(private)
	switch a.Type {
	case discord.Autocomplete: // It cannot wait.
		c = discord.Suggest(nil)
	case discord.Click:
		c = discord.Acknowledge()
	}
	_, err := a.first(always(c), false)
	return err
}

func (a *answer) send(r reply) (err error) {
	draw := a.drawer(r)
	switch {
	case !a.timer.Stop():
		if err = <-a.deferred; err == nil && a.Type != discord.Autocomplete {
			err = a.late(r, draw, true)
		}
	case a.Type == discord.Autocomplete:
		_, err = a.first(always(discord.Suggest(r.choices)), false)
	case r.heavy():
		if err = a.holdOn(r.Private); err == nil {
			err = a.late(r, draw, r.Private)
		}
	case r.replaces:
		_, err = a.first(func() discord.Callback { return discord.Update(draw()) }, false)
	default:
		a.message, err = a.first(always(discord.NewMessage(r.Message)), r.isCard())
		if err == nil && r.isCard() && a.message == 0 { // An attempt got through unanswered, and only an edit tells what it made.
			a.message, _ = a.further(a.discord.Edit, draw)
		}
	}
	if err == nil && r.aside != nil {
		if _, lost := a.further(a.discord.FollowUp, always(*r.aside)); !r.aside.Private {
			err = lost
		}
	}
	return err
}

// drawer returns what to send at each attempt. For a clicked card it first
// waits its turn, so that an older drawing never lands on a newer one.
func (a *answer) drawer(r reply) func() discord.Message {
	a.drawn = r.Shows
	if !r.replaces || !r.isCard() {
		return always(r.Message)
	}
	a.visit.Await()
	attempts := 0
	return func() discord.Message {
		attempts++
		r.Message = a.visit.Fresh(a.ctx, r.Message, attempts > 1 || time.Since(a.arrived) > deferAfter)
		a.drawn = r.Shows
		return r.Message
	}
}

func always[T any](value T) func() T { return func() T { return value } }

// late delivers a reply after holdOn.
func (a *answer) late(r reply, draw func() discord.Message, heldPrivately bool) (err error) {
	held := a.Type == discord.Command && !a.prefaced // A placeholder stands.
	if r.replaces || held && r.Private == heldPrivately {
		a.message, err = a.further(a.discord.Edit, draw)
		return err
	}
	if held { // A follow-up would only fill in the private placeholder.
		if _, err := a.further(a.discord.Edit, always(a.private().Pointer())); err != nil {
			return err
		}
	}
	a.message, err = a.further(a.discord.FollowUp, draw)
	a.token.FollowUp = a.message
	return err
}

func (a *answer) first(callback func() discord.Callback, wantID bool) (id.Message, error) {
	unsure := false // Whether an attempt that failed may have got through.
	return retry(a.arrived.Add(answerWithin), func() (id.Message, error) {
		message, err := a.discord.Answer(a.ctx, a.Interaction, callback(), wantID)
		refusal := discord.Refusal(err)
		if unsure && refusal.Code == discord.AlreadyAnswered {
			return 0, nil
		}
		unsure = unsure || refusal.RetryAfter == 0
		return message, err
	})
}

func (a *answer) further(call func(context.Context, *discord.Interaction, discord.Message) (id.Message, error), draw func() discord.Message) (id.Message, error) {
	return retry(time.Now().Add(editWithin), func() (id.Message, error) { return call(a.ctx, a.Interaction, draw()) })
}

func retry(deadline time.Time, attempt func() (id.Message, error)) (id.Message, error) {
	for n := 1; ; n++ {
		message, err := attempt()
		refusal := discord.Refusal(err)
		pause := max(retryPause, refusal.RetryAfter)
		if err == nil || !refusal.Transient() || n == maxAttempts || time.Until(deadline) < pause {
			return message, err
		}
		time.Sleep(pause)
	}
}
