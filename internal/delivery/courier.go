package delivery

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const (
	longestRetry = time.Minute
	// tokenRest is how long nothing is sent after a 401, each of which counts toward a ban.
	tokenRest = time.Hour
	// lateEdits is how long the edits of a process that has ended may still be on their way.
	lateEdits = 3 * time.Second
)

// A Line is what the courier needs of Discord.
type Line interface {
	Extras
	// Post sends a message, unless Discord has had the nonce within a few minutes.
	Post(ctx context.Context, channel id.Channel, m discord.Message, nonce string) (id.Message, error)
	// OpenThread hangs a thread on the message that has the same ID, so it may be repeated.
	OpenThread(ctx context.Context, parent, thread id.Channel, name string) error
	// MakeThread makes a public thread without a message. Repeating it makes another.
	MakeThread(ctx context.Context, parent id.Channel, name string) (id.Channel, error)
	SetArchived(ctx context.Context, thread id.Channel, archived bool) error
	Redraw(ctx context.Context, channel id.Channel, message id.Message, m discord.Message) error
	PostByToken(ctx context.Context, token discord.Token, m discord.Message) (discord.Sent, error)
	RedrawByToken(ctx context.Context, token discord.Token, m discord.Message) error
}

// A Result is what came of an errand. The values are labels of a metric.
type Result string

// The results.
const (
	Sent     Result = "sent"
	Redrawn  Result = "redrawn"
	Retried  Result = "retried"
	Parked   Result = "parked"
	Dropped  Result = "dropped"
	Needless Result = "needless"
)

// An Errand is one post or redraw. It must be run, once.
type Errand func(context.Context) (Result, error)

// A Courier sends what no answer carries. It is safe for concurrent use.
type Courier struct {
	*Cards
	line         Line
	log          *slog.Logger
	stranded     stranded
	restingUntil atomic.Int64 // In Unix milliseconds.
}

// NewCourier returns a courier that shares its cards with whoever answers interactions.
func NewCourier(cards *Cards, line Line, log *slog.Logger) *Courier {
	return &Courier{Cards: cards, line: line, log: log}
}

// Errands hands out at most room of a shard's errands that are due, posts first.
func (c *Courier) Errands(ctx context.Context, shard id.Shard, room int, start func(Errand)) error {
	if err := errors.Join(c.catchUp(ctx), c.releaseStranded(ctx)); err != nil || room == 0 || c.host.Now().UnixMilli() < c.restingUntil.Load() {
		return err
	}
	started, err := c.startPosts(ctx, shard, room, start)
	if started == room || errors.Is(err, store.ErrUnavailable) {
		return err
	}
	return errors.Join(err, c.startRedraws(ctx, shard, room-started, start))
}

// Reclaim frees a shard's posts that a process was sending when it ended. If it
// is still at work after all, the nonce keeps them from appearing twice. Edits
// have no nonce, so those that it owed wait until its own have landed.
func (c *Courier) Reclaim(ctx context.Context, shard id.Shard) error {
	return c.host.Write(ctx, 0, func(w *host.Work) error {
		return errors.Join(w.ReclaimPosts(shard), w.HoldCopies(shard, c.host.Now().Add(lateEdits)))
	})
}

// Waiting counts the posts that are owed, on all shards.
func (c *Courier) Waiting(ctx context.Context) (int, error) {
	return host.Read(ctx, c.host, func(tx *store.Tx) (int, error) { return tx.CountPosts(c.host.Now()) })
}

// attempt words the news and sends it, without its files or members' text if Discord refuses those.
func (c *Courier) attempt(n model.Subject, send func(model.Subject) error) error {
	err := discord.SendWhatIsAllowed(func(omit model.Omissions) error { return send(n.Without(omit)) })
	if discord.Refusal(err).Status == http.StatusUnauthorized {
		c.restingUntil.Store(c.host.Now().Add(tokenRest).UnixMilli())
		c.log.Error("Discord rejected DISCORD_TOKEN, so posts wait: put a new token in .env and restart", "next_try_in", tokenRest)
	}
	return err
}
