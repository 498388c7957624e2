package commands

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/outbox"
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
	cards    *outbox.Cards
	arrived  time.Time
	timer    *time.Timer // Nil once it has been stopped.
	deferred chan error
	edit     *outbox.Edit // Of the clicked message.

	// What became of the first answer, if that was not the reply.
	spent       bool
	lost        error
	placeholder placeholder

	// Where the bot may be unable to post.
	madePrivate bool // Discord kept to the member a message that was meant for the channel.
	note        *outbox.Answer

	// What became of the reply.
	drawn model.CardState // Zero if it is no card, or if the channel cannot see it.
	sent  discord.Sent
	token discord.Token // It can edit that message.
}

// A placeholder is the "thinking…" that a deferred command shows.
type placeholder int

const (
	noPlaceholder placeholder = iota
	publicPlaceholder
	privatePlaceholder
)

func placeholderFor(private bool) placeholder {
	if private {
		return privatePlaceholder
	}
	return publicPlaceholder
}

func beginAnswer(r *request, cards *outbox.Cards, arrived time.Time) *answer {
	a := &answer{request: r, cards: cards, arrived: arrived, deferred: make(chan error, 1), token: r.FirstAnswer()}
	// Visibility is fixed by the first answer, and a refusal must be private.
	a.timer = time.AfterFunc(time.Until(arrived.Add(deferAfter)), func() { a.deferred <- a.sendDeferral(true) })
	return a
}

// abandon leaves the answer to whoever handled the interaction first.
func (a *answer) abandon() { a.timer.Stop() }

// stopTimer keeps the interaction from being deferred, or waits until it has been.
func (a *answer) stopTimer() {
	if a.timer != nil && !a.timer.Stop() {
		a.lost = <-a.deferred
	}
	a.timer = nil
}

func (a *answer) sendDeferral(private bool) error {
	var c discord.Callback
	switch a.Type {
	case discord.Autocomplete: // It cannot wait.
		c = discord.Suggest(nil)
	case discord.Click:
		c = discord.Acknowledge()
	default:
		c, a.placeholder = discord.Thinking(private), placeholderFor(private)
	}
	a.spent = true
	_, err := a.first(always(c), false)
	return err
}

func (a *answer) send(r reply) error {
	a.stopTimer()
	if r.closesQuestion && a.lost == nil {
		a.lost = a.closeQuestion()
	}
	if r.heavy() && !a.spent {
		a.lost = a.sendDeferral(r.Private)
	}
	switch {
	case a.lost != nil, a.Type == discord.Autocomplete && a.spent:
		return a.lost
	case a.Type == discord.Autocomplete:
		_, err := a.first(always(discord.Suggest(r.choices)), false)
		return err
	}
	if err := discord.SendWhatIsAllowed(func(omit model.Omissions) error { return a.deliver(r, omit) }); err != nil {
		return err
	}
	if a.hidden(r) && r.owed.Kind == model.PostChallenge {
		r.aside = new(a.private().ChallengeHidden())
	}
	if r.aside == nil {
		return nil
	}
	if _, err := a.further(a.discord.FollowUp, always(*r.aside)); !r.aside.Private {
		return err
	}
	return nil
}

// deliver sends the reply with those parts left out.
func (a *answer) deliver(r reply, omit model.Omissions) (err error) {
	if omit.Names {
		if r, err = a.withoutNames(r); err != nil {
			return err
		}
	}
	if r.Shows.Kind == model.CardBoard && len(r.Files) > 0 && a.need(discord.AttachFiles) != nil {
		omit.Files = true // Discord might drop the picture without a word.
	}
	draw := a.renderer(r, omit)
	switch {
	case a.spent:
		err = a.late(r, draw)
	case r.replaces:
		_, err = a.first(func() discord.Callback { return discord.Update(draw()) }, false)
	default:
		a.sent, err = a.first(always(discord.NewMessage(draw())), r.isCard())
		if err == nil && r.isCard() && a.sent.ID == 0 { // An attempt got through unanswered, and only an edit tells what it made.
			a.sent, _ = a.further(a.discord.Edit, draw)
		}
	}
	if a.sent.Private && !r.Private && !r.replaces {
		a.madePrivate = true
	}
	if !r.isCard() || a.hidden(r) {
		a.drawn = model.CardState{}
	}
	return err
}

// hidden reports a board for two that only the member can see. It does not count as shown.
func (a *answer) hidden(r reply) bool {
	private := a.sent.Private || r.replaces && a.Clicked.Private()
	return private && r.Shows.Kind == model.CardBoard && !r.Shows.Alone
}

// withoutNames returns the reply to send where AutoMod blocks members' text. What
// the channel has to see is worded again without it. Anything else is shown to
// the member alone, which AutoMod allows.
func (a *answer) withoutNames(r reply) (_ reply, err error) {
	switch {
	case r.nameless != nil:
		r.Message = r.nameless()
	case r.isCard() && (r.replaces || r.owed.Kind == ""):
		r.Message, err = a.cards.CardWithoutNames(a.ctx, a.Guild, r.Shows.Card)
	case r.owed.Kind != "":
		r.Message, err = a.cards.PostWithoutNames(a.ctx, r.owed)
	default:
		r.Private, r.replaces = true, false
	}
	return r, err
}

// renderer returns what to send at each attempt. For a clicked card it first
// waits its turn, so that an older version never lands on a newer one.
func (a *answer) renderer(r reply, omit model.Omissions) func() discord.Message {
	a.drawn = r.Shows
	redraws := r.replaces && r.isCard()
	if redraws {
		a.edit.Lock()
	}
	again := omit != model.Omissions{} // An earlier attempt may have found the reply out of date.
	return func() discord.Message {
		if redraws {
			r.Message = a.edit.Latest(a.ctx, r.Message, again || time.Since(a.arrived) > deferAfter, omit)
			a.drawn, again = r.Shows, true
		}
		switch {
		case !omit.Files:
			return r.Message
		case r.Private:
			return a.private().WithoutFiles(r.Message)
		}
		return a.inPlace().WithoutFiles(r.Message)
	}
}

func always[T any](value T) func() T { return func() T { return value } }

// late delivers a reply once the first answer is spent.
func (a *answer) late(r reply, draw func() discord.Message) (err error) {
	if r.replaces || a.placeholder == placeholderFor(r.Private) {
		a.sent, err = a.further(a.discord.Edit, draw)
		return err
	}
	if a.placeholder != noPlaceholder { // A follow-up would only fill it in, and be seen by the wrong people.
		if _, err := a.further(a.discord.Edit, always(a.private().Pointer())); err != nil {
			return err
		}
	}
	a.sent, err = a.further(a.discord.FollowUp, draw)
	a.token.FollowUp = a.sent.ID
	return err
}

func (a *answer) first(callback func() discord.Callback, wantID bool) (discord.Sent, error) {
	unsure := false // Whether an attempt that failed may have got through.
	return retry(a.arrived.Add(answerWithin), func() (discord.Sent, error) {
		sent, err := a.discord.Answer(a.ctx, a.Interaction, callback(), wantID)
		refusal := discord.Refusal(err)
		if unsure && refusal.Code == discord.AlreadyAnswered {
			return discord.Sent{}, nil
		}
		unsure = unsure || refusal.RetryAfter == 0
		return sent, err
	})
}

func (a *answer) further(call func(context.Context, *discord.Interaction, discord.Message) (discord.Sent, error), draw func() discord.Message) (discord.Sent, error) {
	return retry(time.Now().Add(editWithin), func() (discord.Sent, error) { return call(a.ctx, a.Interaction, draw()) })
}

// retry repeats a request after a passing failure, unless the pause would end past the deadline.
func retry(deadline time.Time, attempt func() (discord.Sent, error)) (discord.Sent, error) {
	operation := func() (discord.Sent, error) {
		sent, err := attempt()
		switch refusal := discord.Refusal(err); {
		case err != nil && !refusal.Transient():
			return sent, backoff.Permanent(err)
		case refusal.RetryAfter > retryPause:
			return sent, errors.Join(err, &backoff.RetryAfterError{Duration: refusal.RetryAfter})
		}
		return sent, err
	}
	timeLeft := max(time.Until(deadline), time.Nanosecond) // To the library, none means no limit.
	return backoff.Retry(context.Background(), operation,
		backoff.WithBackOff(backoff.NewConstantBackOff(retryPause)), backoff.WithMaxTries(maxAttempts), backoff.WithMaxElapsedTime(timeLeft))
}
