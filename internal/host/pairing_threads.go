package host

import (
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// updateThreads gives tables to the pairings that a change has made, passes on
// those that it has freed, and clears them away at the end.
func (w *work) updateThreads(e model.Event, next tournament.Event) error {
	var made, freed bool
	for _, p := range next.Pairings {
		old, existed := e.Pairing(p.Number)
		made = made || p.Phase == tournament.Posting && old.Phase != tournament.Posting
		freed = freed || existed && old.Open() && !p.Open()
	}
	switch {
	case !next.Format.HasRoster():
	case next.Over() && !e.Over():
		return w.archiveTables(e.ID)
	case made:
		return w.seatAll(e.ID, e.Channel)
	case freed:
		_, err := w.seat(e.ID)
		return err
	}
	return nil
}

// seatAll asks for one more table if the idle ones are too few. Discord limits
// how fast threads are made, so they are made one by one, for as long as needed.
func (w *work) seatAll(event id.Event, channel id.Channel) error {
	if left, err := w.seat(event); err != nil || left == 0 {
		return err
	}
	last, err := w.tx.LastThreadNumber(event)
	if err != nil {
		return err
	}
	return w.queueOnce(model.Job{Channel: channel, Kind: model.JobMakeThread, Event: event, Number: last + 1})
}

func (w *work) queueOnce(p model.Job) error {
	if owed, err := w.tx.OwesPost(p); err != nil || owed {
		return err
	}
	return w.Queue(p)
}

// seat gives the idle tables to pairings that wait, and returns how many are left waiting.
func (w *work) seat(event id.Event) (left int, _ error) {
	waiting, err := w.tx.PairingsWithoutThread(event)
	if err != nil || len(waiting) == 0 {
		return 0, err
	}
	idle, err := w.tx.IdleThreads(event)
	if err != nil {
		return 0, err
	}
	seated := allot(slices.DeleteFunc(idle, func(t model.PairingThread) bool { return t.Number == 0 }), waiting)
	for _, t := range seated {
		if err := w.tx.AssignThread(t, t.Pairing); err != nil {
			return 0, err
		}
		if err := w.Queue(model.Job{Channel: t.Thread, Kind: model.PostPairing, Event: event, Pairing: t.Pairing}); err != nil {
			return 0, err
		}
	}
	if len(seated) > 0 {
		err = w.queueRedrawOfWhole(model.Card{Kind: model.CardRound, Event: event, Number: seated[0].Round})
	}
	return len(waiting) - len(seated), err
}

// allot returns the tables that get a pairing. Where it can, it keeps a player
// at their table, since they stay a member of every thread that pinged them.
func allot(idle []model.PairingThread, waiting []model.PairingRef) (seated []model.PairingThread) {
	waiting = slices.Clone(waiting)
	for _, anywhere := range []bool{false, true} {
		waiting = slices.DeleteFunc(waiting, func(s model.PairingRef) bool {
			n := slices.IndexFunc(idle, func(t model.PairingThread) bool { return anywhere || t.Shares(s) })
			if n >= 0 {
				idle[n].PairingRef = s
				seated, idle = append(seated, idle[n]), slices.Delete(idle, n, n+1)
			}
			return n >= 0
		})
	}
	return seated
}

// addTable follows the making of a thread.
func (w *work) addTable(p model.Job, thread id.Channel) error {
	e, err := eventOutline(w.tx, w.guild, p.Event)
	if err == nil {
		err = w.tx.AddPairingThread(model.PairingThread{Event: p.Event, Thread: thread, Number: p.Number})
	}
	switch {
	case err != nil:
		return err
	case e.Over():
		return w.archive(e.ID, thread)
	}
	return w.seatAll(e.ID, e.Channel)
}

func (w *work) archiveTables(event id.Event) error {
	idle, err := w.tx.IdleThreads(event)
	for n := 0; n < len(idle) && err == nil; n++ {
		if !idle[n].Archived {
			err = w.archive(event, idle[n].Thread)
		}
	}
	return err
}

// archive has a thread of a finished event archived, after the last post and edit there.
func (w *work) archive(event id.Event, thread id.Channel) error {
	return w.queueOnce(model.Job{Channel: thread, Kind: model.JobArchive, Event: event})
}

// Unarchived follows the bringing back of a thread for an edit. A finished event's table is archived again.
func (w *work) Unarchived(thread id.Channel) error {
	t, err := w.tx.PairingThread(thread)
	if err != nil {
		return ignoreNotFound(err)
	}
	if err := w.tx.NoteArchived(thread, false); err != nil {
		return err
	}
	return w.archive(t.Event, thread) // It is pointless while the event goes on.
}

// tellPlayers shows a pairing at its table or, if that is gone or others play there now, in the channel.
func (w *work) tellPlayers(e model.Event, pairing int, quiet bool) error {
	p := model.Job{Channel: e.Channel, Kind: model.PostPairing, Event: e.ID, Pairing: pairing, Quiet: quiet}
	t, err := w.tx.PairingThread(e.Threads[pairing])
	if err == nil && (t.Pairing == pairing || !t.InPlay) {
		if p.Channel = t.Thread; e.Over() { // The post brings the thread back.
			err = w.archive(e.ID, t.Thread)
		}
	}
	if err := ignoreNotFound(err); err != nil {
		return err
	}
	return w.Queue(p)
}

// checkUnreserved keeps casual matches away from an open pairing's table.
func (w *work) checkUnreserved(thread id.Channel) error {
	t, err := w.tx.PairingThread(thread)
	if t.InPlay {
		return model.ErrReserved
	}
	return ignoreNotFound(err)
}
