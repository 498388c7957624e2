package commands

import (
	"context"
	"errors"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/outbox"
	"tictactoe/internal/store"
)

// missedWait limits how long an answer waits to hear what its channel has missed,
// so that /judge, which needs no database, still works while that is down.
const missedWait = 500 * time.Millisecond

var (
	errDeferred    = errors.New("the interaction was deferred meanwhile")
	errMadePrivate = errors.New("only the member was shown the board")
)

// sendWithMissed sends a reply where the bot may be unable to post by itself. A
// board that the channel has missed goes first, and the token is kept for later ones.
func (d *Dispatcher) sendWithMissed(a *answer, r reply, refusal error) error {
	note := &outbox.Answer{Guild: a.Guild, Audience: outbox.Audience{Channel: a.Channel.ID}}
	a.note = note
	token := a.token // Sending the reply may point a.token at a follow-up.

	shown := false
	if missed := d.takeMissedBoard(a); missed != nil {
		note.Missed = missed.ID
		if !r.replaces && missed.Match != r.Shows.Match {
			shown = d.cards.ShowMissedBoard(a.ctx, *missed, token, a.sendAhead) == nil
		}
	}
	// "There is no game here" adds nothing to a board that says what became of the game.
	if !shown || !errors.Is(refusal, model.ErrNoMatch) {
		if err := a.send(r); err != nil {
			return err
		}
	}
	note.Token = token
	note.Shown = a.drawn
	if a.ForcedPrivate() || a.madePrivate {
		note.Only = a.Member.User.ID
	}
	return nil
}

// takeMissedBoard returns nil if there is none that this answer could show.
func (d *Dispatcher) takeMissedBoard(a *answer) *model.Subject {
	if a.ForcedPrivate() {
		return nil
	}
	found := make(chan *model.Subject, 1)
	go func() {
		missed, err := d.cards.TakeMissedBoard(context.WithoutCancel(a.ctx), a.Channel.ID)
		if err != nil {
			d.log.Warn("cannot look for a missed board", "error", err)
		}
		found <- missed
	}()
	select {
	case missed := <-found:
		return missed
	case <-time.After(missedWait): // One that is taken after all is sent when its lease ends.
		return nil
	}
}

// sendAhead spends the first answer on m, so that the reply follows it.
func (a *answer) sendAhead(m discord.Message) (id.Message, error) {
	a.stopTimer()
	if a.firstSent {
		return 0, errDeferred
	}
	sent, err := a.sendFirst(always(discord.NewMessage(m)), true)
	if err != nil {
		return 0, err
	}
	a.firstSent = true
	a.madePrivate = sent.Private
	if sent.Private {
		return 0, errMadePrivate
	}
	return sent.ID, nil
}

// noteAnswer tells the outbox what sendWithMissed has sent, if it ran.
func (d *Dispatcher) noteAnswer(a *answer) error {
	if a.note == nil {
		return nil
	}
	err := d.cards.NoteAnswer(a.ctx, *a.note)
	if errors.Is(err, store.ErrUnavailable) {
		return nil // The next interaction in the channel will leave a note instead.
	}
	return err
}
