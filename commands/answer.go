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

// An answer sends the reply to one interaction. If the handler is slow, it defers
// the interaction, so that Discord keeps waiting.
type answer struct {
	*request
	cards    *outbox.Cards
	arrived  time.Time
	timer    *time.Timer  // Defers the interaction when it fires. Nil once it has been stopped.
	deferred chan error   // Receives the result of that deferral.
	edit     *outbox.Edit // Of the clicked message.

	// Discord takes one first answer, which may go on something other than the reply.
	firstSent   bool
	firstErr    error
	placeholder placeholder

	// Where the bot may be unable to post.
	madePrivate bool // Discord showed only the member a message that was meant for the channel.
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
	// The deferral is private, as the reply may be a refusal, and cannot be made private later.
	a.timer = time.AfterFunc(time.Until(arrived.Add(deferAfter)), func() { a.deferred <- a.sendDeferral(true) })
	return a
}

// abandon leaves the answer to whoever handled the interaction first.
func (a *answer) abandon() { a.timer.Stop() }

// stopTimer keeps the interaction from being deferred. If the timer has already fired, it waits for the result.
func (a *answer) stopTimer() {
	if a.timer != nil && !a.timer.Stop() {
		a.firstErr = <-a.deferred
	}
	a.timer = nil
}

// sendDeferral spends the first answer on asking Discord to wait for the reply.
func (a *answer) sendDeferral(private bool) error {
	var c discord.Callback
	switch a.Type {
	case discord.Autocomplete: // It cannot be deferred, so it gets no suggestions.
		c = discord.Suggest(nil)
	case discord.Click:
		c = discord.Acknowledge()
	default:
		c = discord.Thinking(private)
		a.placeholder = placeholderFor(private)
	}
	a.firstSent = true
	_, err := a.sendFirst(always(c), false)
	return err
}

// send sends the reply and any follow-up. An error means that they did not get through.
func (a *answer) send(r reply) error {
	a.stopTimer()
	if r.closesQuestion && a.firstErr == nil {
		a.firstErr = a.closeQuestion()
	}
	if r.heavy() && !a.firstSent {
		a.firstErr = a.sendDeferral(r.Private)
	}
	switch {
	case a.firstErr != nil:
		return a.firstErr
	case a.Type == discord.Autocomplete && a.firstSent: // It was too slow, and has had its empty answer.
		return nil
	case a.Type == discord.Autocomplete:
		_, err := a.sendFirst(always(discord.Suggest(r.choices)), false)
		return err
	}
	if err := discord.SendWhatIsAllowed(func(omit model.Omissions) error { return a.deliver(r, omit) }); err != nil {
		return err
	}
	if a.hidden(r) && r.followUpIfHidden != nil {
		r.followUp = r.followUpIfHidden
	}
	if r.followUp == nil {
		return nil
	}
	err := discord.SendWhatIsAllowed(func(omit model.Omissions) error { return a.sendFollowUp(*r.followUp, omit) })
	if r.followUp.Private { // It is only a note, and the reply stands without it.
		return nil
	}
	return err
}

// sendFollowUp sends a reply's second message, without its files if they were refused.
func (a *answer) sendFollowUp(m discord.Message, omit model.Omissions) error {
	if omit.Files {
		m = a.public().WithoutFiles(m)
	}
	_, err := a.sendLater(a.discord.FollowUp, always(m))
	return err
}

// deliver sends the reply with those parts left out.
func (a *answer) deliver(r reply, omit model.Omissions) (err error) {
	if omit.Names {
		r, err = a.withoutNames(r)
		if err != nil {
			return err
		}
	}
	if r.Shows.Kind == model.CardBoard && len(r.Files) > 0 && a.need(discord.AttachFiles) != nil {
		omit.Files = true // Discord might silently drop the picture.
	}
	draw := a.renderer(r, omit)
	switch {
	case a.firstSent:
		err = a.deliverLate(r, draw)
	case r.replaces:
		_, err = a.sendFirst(func() discord.Callback { return discord.Update(draw()) }, false)
	default:
		wantSent := r.isCard() || r.ifUnseen != nil // Discord then tells its ID, and whether it came out private.
		a.sent, err = a.sendFirst(always(discord.NewMessage(draw())), wantSent)
		// If an earlier attempt got through but its response was lost, only an edit tells the message's ID.
		if err == nil && r.isCard() && a.sent.ID == 0 {
			a.sent, _ = a.sendLater(a.discord.Edit, draw)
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

// hidden reports whether the reply is a two-player board that only this member can see. It does not count as shown.
func (a *answer) hidden(r reply) bool {
	private := a.sent.Private || (r.replaces && a.Clicked.Private())
	return private && r.Shows.Kind == model.CardBoard && !r.Shows.Alone
}

// withoutNames returns the reply to send where AutoMod blocks members' text. What
// the channel has to see is rendered again without it. Anything else is shown to
// the member alone, which AutoMod allows.
func (a *answer) withoutNames(r reply) (_ reply, err error) {
	switch {
	case r.withoutNames != nil:
		r.Message = r.withoutNames()
	case r.isCard() && (r.replaces || r.fallbackPost.Kind == ""):
		r.Message, err = a.cards.CardWithoutNames(a.ctx, a.Guild, r.Shows.Card)
	case r.fallbackPost.Kind != "":
		r.Message, err = a.cards.PostWithoutNames(a.ctx, r.fallbackPost)
	default:
		r.Private = true
		r.replaces = false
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
			a.drawn = r.Shows
			again = true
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

// deliverLate sends the reply by an edit or a follow-up, as the first answer has been used.
func (a *answer) deliverLate(r reply, draw func() discord.Message) (err error) {
	if r.replaces || a.placeholder == placeholderFor(r.Private) {
		a.sent, err = a.sendLater(a.discord.Edit, draw)
		return err
	}
	// The placeholder has the wrong visibility. A follow-up would only fill it in, so it is filled with a note first.
	if a.placeholder != noPlaceholder {
		if _, err := a.sendLater(a.discord.Edit, always(a.private().SeeBelow())); err != nil {
			return err
		}
	}
	a.sent, err = a.sendLater(a.discord.FollowUp, draw)
	a.token.FollowUp = a.sent.ID
	return err
}

// sendFirst sends the interaction's first answer, retrying within Discord's three seconds.
func (a *answer) sendFirst(callback func() discord.Callback, wantID bool) (discord.Sent, error) {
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

// A laterCall is [Discord.Edit] or [Discord.FollowUp].
type laterCall func(context.Context, *discord.Interaction, discord.Message) (discord.Sent, error)

// sendLater makes a call that follows the first answer, with retries.
func (a *answer) sendLater(call laterCall, draw func() discord.Message) (discord.Sent, error) {
	return retry(time.Now().Add(editWithin), func() (discord.Sent, error) { return call(a.ctx, a.Interaction, draw()) })
}

// retry repeats a request after a transient failure, unless the pause would end past the deadline.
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
	timeLeft := max(time.Until(deadline), time.Nanosecond) // To the library, zero means no limit.
	return backoff.Retry(context.Background(), operation,
		backoff.WithBackOff(backoff.NewConstantBackOff(retryPause)),
		backoff.WithMaxTries(maxAttempts),
		backoff.WithMaxElapsedTime(timeLeft))
}
