package host

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// remindEvery is shorter than the three days after which an idle thread is
// archived, and its buttons stop working.
const remindEvery = 2 * game.Day

// followLeague queues what a league's players, who are not watching their thread, need to be told.
func (w *Work) followLeague(e model.Event, old, p tournament.Pairing) (err error) {
	if !e.League() {
		return nil
	}
	post := model.Post{Channel: e.Threads[p.Number], Event: e.ID, Pairing: p.Number}
	switch {
	case old.Phase == tournament.Posting && p.Phase == tournament.Waiting:
		post.Kind = model.PostReminder
		for post.NotBefore = w.now.Add(remindEvery); post.NotBefore.Before(p.Deadline) && err == nil; post.NotBefore = post.NotBefore.Add(remindEvery) {
			err = w.Post(post)
		}
	case old.Phase == tournament.Waiting && p.Hold == tournament.Unmet:
		post.Kind, post.Quiet = model.PostPairing, true
		err = w.Post(post)
	case p.ReadyUntil.After(w.now) && !old.ReadyUntil.After(w.now): // Renewing a Ready pings nobody.
		post.Kind = model.PostReady
		err = w.Post(post)
	}
	return err
}
