package delivery

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// spareFollowUps is what an answer leaves of a token's five.
const spareFollowUps = 3

var errNoWay = errors.New("the channel is closed to the bot, and no token is left")

// shutOut reports a failure after which only a token can show a board: the bot
// is not in the place, or not in the thread.
func shutOut(n model.Subject, err error) bool {
	return errors.Is(err, errNoWay) || n.Game.Parent != 0 && !n.Game.IsOfficial() && discord.Refusal(err).Code == discord.MissingAccess
}

// An Audience is who sees the follow-ups of a token.
type Audience struct {
	Channel id.Channel
	Only    game.PlayerID // Set if the server forces that member's answers to be private.
}

// followUps holds the newest token of each channel that the bot may be shut out of.
type followUps struct{ tokens[Audience] }

// use spends so many follow-ups of a token that reaches the match's players, if there is one.
func (f *followUps) use(n model.Subject, count int, now time.Time) (heldToken, bool) {
	audiences := []Audience{{Channel: n.Channel}}
	if m := n.Game; m.Computer != game.Empty {
		audiences = []Audience{{n.Channel, m.Player(m.Computer.Opponent())}, audiences[0]}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, to := range audiences {
		if held := f.live[to]; n.ShowsBoard() && held.spare > 0 && now.Before(held.until) {
			held.spare -= count
			f.live[to] = held
			return held, true
		}
	}
	return heldToken{}, false
}

// postByToken shows a board where the bot cannot post: on its own message while that
// can be edited, or else in a follow-up. Without a token, the post is parked.
func (c *Courier) postByToken(ctx context.Context, n model.Subject) (Result, error) {
	now := c.host.Now()
	if _, editable := c.tokens.find(n.Game.Message, now); editable && n.ShowsBoard() {
		return Needless, c.drop(ctx, n.Job) // The card's redraw tells it.
	}
	token, found := c.followUps.use(n, 0, now)
	if !found {
		return Parked, c.park(ctx, n)
	}
	var sent model.Receipt
	var hidden bool
	err := c.attempt(n, func(n model.Subject) (err error) {
		sent, err = show(n, func(m discord.Message) (id.Message, error) {
			made, err := c.line.PostByToken(ctx, token.Token, m)
			hidden = made.Private && token.audience.Only == game.Nobody
			return made.ID, err
		})
		return withoutBlame(err)
	})
	if hidden { // Only the token's member saw it, so the board waits for somebody else's.
		c.followUps.drop(token.audience)
		return Parked, c.park(ctx, n)
	}
	// Discord's own trouble spends nothing, or three seconds of it would leave a series without its next board.
	if refusal := discord.Refusal(err); refusal.Status == 0 || !refusal.Transient() {
		c.followUps.use(n, 1, now)
	}
	if err != nil {
		c.log.Warn("cannot follow up", "kind", n.Kind, "channel", n.Channel, "error", err)
		return Retried, c.retry(ctx, n.Job, backOff(err, n.Attempts, longestRetry))
	}
	if token.FollowUp = sent.Message; !sent.Final {
		c.tokens.keep(sent.Message, token, now)
	}
	return Sent, c.settle(ctx, n.Job, func(w *host.Work) error { return w.Delivered(n.Job, sent) })
}

// withoutBlame keeps the 401 of a dead interaction token from being taken for the bot's own.
func withoutBlame(err error) error {
	if refusal := discord.Refusal(err); refusal.Code == discord.DeadToken {
		return errors.New(refusal.Error())
	}
	return err
}

// park has a post wait for the next interaction in its channel, unless one has come meanwhile.
func (c *Courier) park(ctx context.Context, n model.Subject) error {
	return c.host.Write(ctx, n.Guild, func(w *host.Work) error {
		if _, found := c.followUps.use(n, 0, c.host.Now()); found {
			return w.RetryPost(n.ID, time.Time{})
		}
		g, err := w.Guild(n.Guild)
		if err == nil && n.WithoutBot && !g.WithoutBot() { // It has just been invited.
			return w.RetryPost(n.ID, time.Time{})
		} else if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		return w.ParkPost(n.ID)
	})
}
