// Package commands holds the slash commands and buttons. A handler reads its
// options, calls the host, and picks a view; one dispatcher does the rest.
package commands

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/guard"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/outbox"
	"tictactoe/internal/store"
)

// Discord is what the commands need from Discord's REST API.
type Discord interface {
	Answer(ctx context.Context, i *discord.Interaction, c discord.Callback, wantID bool) (discord.Sent, error)
	Edit(ctx context.Context, i *discord.Interaction, m discord.Message) (discord.Sent, error)
	FollowUp(ctx context.Context, i *discord.Interaction, m discord.Message) (discord.Sent, error)
	// Hierarchy returns a server's roles, and the bot's.
	Hierarchy(ctx context.Context, guild id.Guild) (discord.Hierarchy, error)
	// Download fails with an *http.MaxBytesError past the limit.
	Download(ctx context.Context, url string, limit int64) ([]byte, error)
	// Peek downloads only the start of a file.
	Peek(ctx context.Context, url string, length int64) ([]byte, error)
}

// clockTolerance is how far an interaction's age on arrival may be wrong.
const clockTolerance = 250 * time.Millisecond

// A Dispatcher answers interactions. It is safe for concurrent use.
type Dispatcher struct {
	host     *host.Host
	discord  Discord
	log      *slog.Logger
	commands map[string]command
	lanes    *lanes
	cards    *outbox.Cards
	judged   *judgedEditors
}

// New returns a dispatcher for every command and button.
func New(h *host.Host, d Discord, log *slog.Logger) *Dispatcher {
	commands := map[string]command{}
	for _, c := range allCommands() {
		commands[c.name] = c
	}
	return &Dispatcher{
		host:     h,
		discord:  d,
		log:      log,
		commands: commands,
		lanes:    newLanes(),
		cards:    outbox.NewCards(h),
		judged:   newJudgedEditors(),
	}
}

// Cards returns what keeps the edits of a card's message in order. The outbox must share it, as it edits the same messages.
func (d *Dispatcher) Cards() *outbox.Cards { return d.cards }

// Handle answers an interaction, whatever goes wrong. For the metrics, it returns
// the name of the command or button, how it ended, and when the answer was out.
func (d *Dispatcher) Handle(i *discord.Interaction, arrived time.Time) (name, outcome string, took time.Duration) {
	i.FillInConversation()
	age := time.Since(arrived)
	r := &request{
		Interaction: i,
		made:        d.host.Now().Add(-age),
		ctx:         context.Background(),
		host:        d.host,
		discord:     d.discord,
		judged:      d.judged,
	}
	c := d.route(r)
	answer := beginAnswer(r, d.cards, arrived)
	if r.Type == discord.Click {
		answer.edit = d.cards.BeginEdit(r.Guild, r.Clicked.ID)
		defer answer.edit.End()
	}
	reply, err := d.run(c, r)
	if errors.Is(err, host.ErrRepeated) {
		answer.abandon()
		return c.name, "repeated", time.Since(arrived)
	}

	outcome = "answered"
	if err != nil {
		reply, outcome = d.refuse(c, r, err)
	}
	if r.Type != discord.Autocomplete && r.MayLackAccess() {
		err = d.sendWithMissed(answer, reply, err)
	} else {
		err = answer.send(reply)
	}
	took = time.Since(arrived)
	if err != nil {
		d.logLost(c, err)
		outcome = "lost"
	}
	// Discord's clock may differ from ours, so a small apparent age is ignored.
	delay := d.host.Now().Sub(r.made) - age%clockTolerance
	delivered := err == nil
	err = errors.Join(
		undoIfUnseen(answer, reply, delivered),
		d.queueIfUnseen(answer, reply, delivered),
		d.saveReceipt(answer, reply, delivered, delay),
		d.noteAnswer(answer))
	if err != nil {
		d.log.Error("cannot note what became of an answer", "command", c.name, "error", err)
	}
	return c.name, outcome, took
}

// run calls the handler in its lane. If overload may have cost somebody a move, it stops the clocks.
func (d *Dispatcher) run(c command, r *request) (result reply, err error) {
	handle := func() (err error) {
		result, err = c.run(r)
		return err
	}
	refusal := d.lanes.within(c.lane, r.Guild, r.Member.User.ID, func() { err = guard.Run(handle) })
	if refusal != nil {
		if c.lane == playing && crowdedOut(refusal) {
			d.host.Deadlines.PauseAll()
		}
		return reply{}, model.ErrOverloaded
	}
	if errors.Is(err, store.ErrReadersBusy) {
		if r.isMove() {
			d.host.Deadlines.PauseAll()
		}
		return reply{}, model.ErrOverloaded
	}
	if result.rest != nil {
		c.handler = *result.rest
		return d.run(c, r)
	}
	return result, err
}

// refuse turns a handler's error into a private reply, and logs it if it is our fault.
func (d *Dispatcher) refuse(c command, r *request, err error) (_ reply, outcome string) {
	reason := err
	down := errors.Is(err, store.ErrUnavailable)
	if down {
		reason = model.ErrTryAgain
	}
	refusal, expected := r.private().Refuse(reason)
	if !expected || down {
		d.log.Error("cannot carry out a request", "command", c.name, "error", err)
		return say(refusal), "failed"
	}
	if stale, ok := errors.AsType[model.MatchError](err); ok && errors.Is(err, model.ErrOutdated) {
		return reply{Message: r.forMatch(stale.Match).Board(stale.Match), replaces: true, followUp: &refusal}, "refused"
	}
	return say(refusal), "refused"
}

func (d *Dispatcher) logLost(c command, err error) {
	level := slog.LevelWarn
	if discord.Refusal(err).Code == discord.AlreadyAnswered { // Usual while two processes share a shard.
		level = slog.LevelDebug
	}
	d.log.Log(context.Background(), level, "an answer did not get through", "command", c.name, "error", err)
}

// undoIfUnseen lets the member try again what the channel did not get to see.
func undoIfUnseen(a *answer, reply reply, delivered bool) error {
	if reply.ifUnseen == nil || (delivered && !a.madePrivate) {
		return nil
	}
	return reply.ifUnseen()
}

// queueIfUnseen makes sure that the channel hears of a saved change, though the answer was lost or made private.
func (d *Dispatcher) queueIfUnseen(a *answer, reply reply, delivered bool) error {
	if reply.fallbackPost.Kind == "" || (delivered && !a.hidden(reply)) {
		return nil
	}
	return d.host.Outbox.QueueJob(a.ctx, reply.fallbackPost)
}

// saveReceipt stores what the answer has made a card's message show.
func (d *Dispatcher) saveReceipt(a *answer, reply reply, delivered bool, took time.Duration) error {
	if a.drawn.Kind == "" {
		return nil
	}
	receipt := model.Receipt{Guild: a.Guild, Channel: a.Channel.ID, Message: a.sent.ID}
	if delivered {
		receipt.CardState = a.drawn
		showsEarlierChange := reply.fallbackPost.Kind == "" // A reply to a change has a fallback post.
		receipt.Late = took > deferAfter || showsEarlierChange
	} else {
		receipt.Card = a.drawn.Card
		receipt.Unsure = true // It may have got through.
	}
	switch {
	case reply.replaces:
		receipt.Message = a.Clicked.ID
		return a.edit.Save(a.ctx, receipt, a.token)
	case delivered:
		return d.cards.SaveNewMessage(a.ctx, receipt, a.token)
	}
	return nil
}
