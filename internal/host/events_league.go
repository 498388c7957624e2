package host

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

const remindEvery = 2 * game.Day

// remindLater queues a pairing's next reminder, and no more, or an outage would leave several due at once.
func (w *work) remindLater(p model.Job) error {
	return w.Queue(model.Job{Channel: p.Channel, Kind: model.PostReminder, Event: p.Event, Pairing: p.Pairing, Due: w.now.Add(remindEvery)})
}

// followLeague queues what a league's players, who are not watching their thread, need to be told.
func (w *work) followLeague(e model.Event, old, p tournament.Pairing) (err error) {
	if !e.League() {
		return nil
	}
	post := model.Job{Channel: e.Threads[p.Number], Event: e.ID, Pairing: p.Number}
	switch {
	case old.Phase == tournament.Posting && p.Phase == tournament.Waiting:
		err = w.remindLater(post)
	case old.Phase == tournament.Waiting && p.Hold == tournament.Unmet:
		post.Kind, post.Quiet = model.PostPairing, true
		err = w.Queue(post)
	case p.ReadyUntil.After(w.now) && !old.ReadyUntil.After(w.now): // Renewing a Ready pings nobody.
		post.Kind = model.PostReady
		err = w.Queue(post)
	}
	return err
}
