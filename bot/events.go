package bot

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// receive runs on the socket's read loop, so it only hands work on. It reads the
// raw event, since discordgo's decoding fails on components that it does not know.
func (s *shard) receive(e *discordgo.Event) {
	s.sequence.Store(e.Sequence)
	switch e.Type {
	case disguisedEvent, interactionEvent: // One in a split frame can escape the disguise.
		arrived := time.Now()
		s.bot.inFlight.start(func() {
			if err := guarded(func() error { s.interact(e.RawData, arrived); return nil }); err != nil {
				s.log.Error("cannot answer an interaction", "error", err)
			}
		})
	case "READY", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_DELETE", "THREAD_DELETE":
		var n notice
		if err := json.Unmarshal(e.RawData, &n); err != nil {
			s.log.Error("cannot read an event", "type", e.Type, "error", err)
			return
		}
		n.kind = e.Type
		s.notices.add(n)
	}
}

func (s *shard) interact(payload []byte, arrived time.Time) {
	var i discord.Interaction
	// What does decode is kept, so a field of an unforeseen type costs no answer.
	if err := json.Unmarshal(payload, &i); err != nil {
		s.log.Warn("cannot read all of an interaction", "error", err)
	}
	if i.Token == "" {
		return
	}
	name, outcome, took := s.bot.dispatcher.Handle(&i, arrived)
	s.bot.metrics.interactions.WithLabelValues(name, outcome).Inc()
	s.bot.metrics.answerTime.Observe(took.Seconds())
	// Only now, so that the answer stands above the posts that it set off.
	if s.bot.host.HasPosted() {
		s.bot.wake(i.Guild)
	}
}

// A notice is news of a server or channel coming or going.
type notice struct {
	kind        string
	ID          int64    `json:"id,string"`
	Guild       id.Guild `json:"guild_id,string"`
	Unavailable bool     `json:"unavailable"`
	Guilds      []struct {
		ID id.Guild `json:"id,string"`
	} `json:"guilds"`
}

// notices wait, in order, until the database has taken them.
type notices struct {
	mu      sync.Mutex
	waiting []notice
}

func (q *notices) add(n notice) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, n)
}

func (q *notices) flush(take func(notice) error) error {
	q.mu.Lock()
	waiting := q.waiting
	q.mu.Unlock()
	for _, n := range waiting {
		if err := take(n); err != nil {
			return err
		}
		q.mu.Lock()
		q.waiting = q.waiting[1:]
		q.mu.Unlock()
	}
	return nil
}

// take fails only if a later attempt may succeed, since the shard's deadlines and posts wait for it.
func (s *shard) take(ctx context.Context, n notice) error {
	err := guarded(func() error { return s.apply(ctx, n) })
	if err == nil || errors.Is(err, store.ErrUnavailable) || ctx.Err() != nil {
		return err
	}
	s.log.Error("cannot act on an event", "type", n.kind, "error", err)
	return nil
}

func (s *shard) apply(ctx context.Context, n notice) error {
	h := s.bot.host
	switch {
	case n.kind == "READY":
		listed := make([]id.Guild, len(n.Guilds))
		for i, g := range n.Guilds {
			listed[i] = g.ID
		}
		return h.RollCall(ctx, s.id, listed)
	case n.kind == "CHANNEL_DELETE", n.kind == "THREAD_DELETE":
		return h.CloseChannel(ctx, n.Guild, id.Channel(n.ID))
	case n.Unavailable:
		return h.SetPresence(ctx, id.Guild(n.ID), host.Down)
	case n.kind == "GUILD_DELETE":
		return h.SetPresence(ctx, id.Guild(n.ID), host.Removed)
	}
	return h.SetPresence(ctx, id.Guild(n.ID), host.Present)
}
