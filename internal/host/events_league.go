package host

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

const remindEvery = 2 * game.Day

// remindLater queues a pairing's next reminder. Only one is queued at a time, or an outage would leave several due at once.
func (w *work) remindLater(about model.Job) error {
	return w.queue(model.Job{
		Kind: model.PostReminder, Channel: about.Channel, Event: about.Event, Pairing: about.Pairing,
		Due: w.now.Add(remindEvery),
	})
}

// followLeague queues what a league's players, who are not watching their thread, need to be told.
func (w *work) followLeague(e model.Event, old, p tournament.Pairing) error {
	if !e.League() {
		return nil
	}
	post := model.Job{Channel: e.Threads[p.Number], Event: e.ID, Pairing: p.Number}
	switch {
	case old.Phase == tournament.Posting && p.Phase == tournament.Waiting:
		return w.remindLater(post)
	case old.Phase == tournament.Waiting && p.Hold == tournament.Unmet:
		post.Kind = model.PostPairing
		post.Quiet = true
		return w.queue(post)
	case p.ReadyUntil.After(w.now) && !old.ReadyUntil.After(w.now): // Renewing a Ready pings nobody.
		post.Kind = model.PostReady
		return w.queue(post)
	}
	return nil
}
