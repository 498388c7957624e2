package host

import (
	"context"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	longestRetry = time.Minute
	postLife     = 24 * time.Hour
)

// Delivered settles a post that became the given message, and starts whatever
// waited for that. The channel's next post waits for pause.
func (h *Host) Delivered(ctx context.Context, n model.News, message id.Message, pause time.Duration) error {
	p := n.Post
	return h.Write(ctx, p.Guild, func(w *Work) error {
		if removed, err := w.RemovePost(p.ID); err != nil || !removed {
			return err
		}
		if pause > 0 {
			if err := w.DelayPosts(p.Channel, w.now.Add(pause)); err != nil {
				return err
			}
		}
		switch p.Kind {
		case model.PostStarter:
			return w.moveIn(p, id.Channel(message)) // A thread has the ID of its message.
		case model.PostBoard, model.PostChallenge:
			return w.boardDelivered(n, message)
		case model.PostPairing:
			return w.advance(p.Event, func(e tournament.Event) tournament.Event { return e.Delivered(p.Pairing, w.now) })
		}
		return nil
	})
}

func (w *Work) boardDelivered(n model.News, message id.Message) error {
	if err := w.NoteSighting(model.Sighting{Match: n.Match, Moves: len(n.Game.Moves), Message: message}); err != nil {
		return err
	}
	return w.editMatch(n.Match, func(m *model.Match) {
		// Thinking starts when Discord shows the board. A retry may be given an earlier attempt's message.
		if m.Match = m.Resume(w.now); len(m.Moves) == 0 && n.Attempts == 0 {
			m.Started, m.Excused = message.Time(), 0
		}
	})
}

// moveIn gives a match or a pairing its thread, and queues the thread and its first post.
func (w *Work) moveIn(p model.Post, thread id.Channel) (err error) {
	opening := model.PostPairing
	if p.Match != 0 {
		opening = model.PostChallenge
		err = w.editMatch(p.Match, func(m *model.Match) { m.Channel = thread })
	} else {
		err = w.SetThread(model.Table{Event: p.Event, Pairing: p.Pairing}, thread)
	}
	for _, kind := range []model.PostKind{model.PostThread, opening} {
		if p.Channel, p.Kind = thread, kind; err == nil {
			err = w.Post(p)
		}
	}
	return err
}

func (w *Work) editMatch(match id.Match, edit func(*model.Match)) error {
	m, err := w.Match(w.guild, match)
	if err != nil || m.Over() {
		return err
	}
	edit(&m)
	return w.SaveMatch(&m)
}

// Retry schedules a post's next attempt, further off each time and no sooner than after.
func (h *Host) Retry(ctx context.Context, p model.Post, after time.Duration) error {
	if h.now().Sub(p.Created) > postLife && p.Attempts > 10 {
		return h.Undeliverable(ctx, p)
	}
	pause := max(after, min(time.Second<<min(p.Attempts, 10), longestRetry))
	return h.Write(ctx, p.Guild, func(w *Work) error { return w.DelayPosts(p.Channel, w.now.Add(pause)) })
}

// Undeliverable drops a post that Discord will never take. A match or pairing
// that nobody could then see does not run on to a forfeit.
func (h *Host) Undeliverable(ctx context.Context, p model.Post) error {
	return h.Write(ctx, p.Guild, func(w *Work) error {
		if removed, err := w.RemovePost(p.ID); err != nil || !removed {
			return err
		}
		n, err := w.news(p)
		if err != nil {
			return err
		}
		if !opens(n) { // Nothing more can be done to show its board, if it has one, so the clock has to run.
			return w.NoteSighting(model.Sighting{Match: p.Match, Moves: len(n.Game.Moves)})
		}
		if p.Kind == model.PostThread {
			if err := w.RemovePosts(p.Channel); err != nil {
				return err
			}
		}
		if p.Event != 0 {
			return w.holdTable(model.Table{Event: p.Event, Pairing: p.Pairing})
		}
		if _, err := w.abort(func(m model.Match) bool { return m.ID == p.Match }); err != nil || p.Kind != model.PostThread {
			return err
		}
		return w.Post(model.Post{Channel: n.Game.Parent, Kind: model.PostBoard, Match: p.Match})
	})
}
