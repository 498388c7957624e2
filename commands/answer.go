package commands

import (
	"context"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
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
}

func beginAnswer(r *request, arrived time.Time) *answer {
	a := &answer{request: r, arrived: arrived, deferred: make(chan error, 1)}
	// Visibility is fixed by the first answer, and a refusal must be private.
	a.timer = time.AfterFunc(time.Until(arrived.Add(deferAfter)), func() { a.deferred <- a.holdOn(true) })
	return a
}

// abandon leaves the answer to whoever handled the interaction first.
func (a *answer) abandon() { a.timer.Stop() }

func (a *answer) holdOn(private bool) (err error) {
	switch a.Type {
	case discord.Autocomplete: // It cannot wait.
		_, err = a.first(discord.Suggest(nil), false)
	case discord.Click:
		_, err = a.first(discord.Acknowledge(), false)
	default:
		_, err = a.first(discord.Thinking(private), false)
	}
	return err
}

func (a *answer) send(r reply) (message id.Message, err error) {
	switch {
	case !a.timer.Stop():
		if err = <-a.deferred; err == nil && a.Type != discord.Autocomplete {
			message, err = a.late(r, true)
		}
	case a.Type == discord.Autocomplete:
		_, err = a.first(discord.Suggest(r.choices), false)
	case r.heavy():
		if err = a.holdOn(r.Private); err == nil {
			message, err = a.late(r, r.Private)
		}
	case r.replaces:
		_, err = a.first(discord.Update(r.Message), false)
	default:
		message, err = a.first(discord.NewMessage(r.Message), r.shows.Match != 0)
	}
	if err == nil && r.aside != nil {
		_, err = a.further(a.discord.FollowUp, *r.aside)
	}
	return message, err
}

// late delivers a reply after holdOn.
func (a *answer) late(r reply, heldPrivately bool) (id.Message, error) {
	if r.replaces || a.Type == discord.Command && r.Private == heldPrivately {
		return a.further(a.discord.Edit, r.Message)
	}
	if a.Type == discord.Command { // A follow-up would only fill in the private placeholder.
		if _, err := a.further(a.discord.Edit, a.private().Pointer()); err != nil {
			return 0, err
		}
	}
	return a.further(a.discord.FollowUp, r.Message)
}

func (a *answer) first(c discord.Callback, wantID bool) (id.Message, error) {
	unsure := false // Whether an attempt that failed may have got through.
	return retry(a.arrived.Add(answerWithin), func() (id.Message, error) {
		message, err := a.discord.Answer(a.ctx, a.Interaction, c, wantID)
		refusal := discord.Refusal(err)
		if unsure && refusal.Code == discord.AlreadyAnswered {
			return 0, nil
		}
		unsure = unsure || refusal.RetryAfter == 0
		return message, err
	})
}

func (a *answer) further(call func(context.Context, *discord.Interaction, discord.Message) (id.Message, error), m discord.Message) (id.Message, error) {
	return retry(time.Now().Add(editWithin), func() (id.Message, error) { return call(a.ctx, a.Interaction, m) })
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
