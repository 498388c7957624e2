package bot

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"tictactoe/internal/guard"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

func (s *shard) Event(kind string, data []byte) {
	switch kind {
	case "READY", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_DELETE", "THREAD_DELETE", "THREAD_UPDATE":
		n := notice{kind: kind}
		if err := json.Unmarshal(data, &n); err != nil {
			s.log.Error("cannot read an event", "type", kind, "error", err)
			return
		}
		if kind != "THREAD_UPDATE" || n.Thread.Locked || n.Thread.Archived {
			s.membership.note(n)
			s.notices.add(n)
		}
	}
}

// A notice is news of a server or channel coming or going.
type notice struct {
	kind        string
	ID          int64       `json:"id,string"`
	Guild       id.Guild    `json:"guild_id,string"`
	Unavailable bool        `json:"unavailable"`
	Thread      threadState `json:"thread_metadata"`
	Threads     []struct {  // A server's, without the archived ones.
		ID    id.Channel  `json:"id,string"`
		State threadState `json:"thread_metadata"`
	} `json:"threads"`
	Guilds []struct {
		ID id.Guild `json:"id,string"`
	} `json:"guilds"`
}

type threadState struct {
	Locked   bool `json:"locked"`
	Archived bool `json:"archived"`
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
	err := guard.Run(func() error { return s.apply(ctx, n) })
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
		return h.Servers.SyncPresence(ctx, s.id, listed)
	case n.kind == "CHANNEL_DELETE", n.kind == "THREAD_DELETE":
		return h.Servers.CloseChannel(ctx, n.Guild, id.Channel(n.ID))
	case n.kind == "THREAD_UPDATE" && n.Thread.Locked:
		return h.Servers.ThreadLocked(ctx, n.Guild, id.Channel(n.ID))
	case n.kind == "THREAD_UPDATE":
		return h.Servers.ThreadArchived(ctx, n.Guild, id.Channel(n.ID))
	case n.Unavailable:
		return h.Servers.SetPresence(ctx, id.Guild(n.ID), host.Down)
	case n.kind == "GUILD_DELETE":
		return h.Servers.SetPresence(ctx, id.Guild(n.ID), host.Removed)
	}
	if err := h.Servers.SetPresence(ctx, id.Guild(n.ID), host.Present); err != nil {
		return err
	}
	locked := map[id.Channel]bool{}
	for _, thread := range n.Threads {
		locked[thread.ID] = thread.State.Locked
	}
	return h.Servers.CheckThreads(ctx, id.Guild(n.ID), locked)
}
