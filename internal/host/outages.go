package host

import (
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/outage"
	"tictactoe/internal/store"
)

// Pause reports that a shard's members may have been unable to reach us for a
// while. None of its deadlines is enforced until the next Sweep has made them good.
func (h *Host) Pause(shard id.Shard, while time.Duration) { h.clocks.Stop(shard, h.now().Add(-while)) }

// PauseAll is Pause for every shard, from a time by the host's clock.
func (h *Host) PauseAll(since time.Time) { h.clocks.StopAll(since) }

// watch stops the clocks when the database fails: someone may have been unable to move.
func (h *Host) watch(began time.Time, err error) error {
	if errors.Is(err, store.ErrUnavailable) {
		h.clocks.StopAll(began)
	}
	return err
}

// Resume gives back the time that a server's own absence may have taken. Its
// length is not kept, so none of the turn so far counts as thinking.
func (w *Work) Resume() error { return w.resume(game.Match.Resume) }

func (w *Work) resume(extend func(game.Match, time.Time) game.Match) error {
	matches, err := w.DueMatches(w.guild, w.now.Add(game.LongestGrace))
	for n := 0; n < len(matches) && err == nil; n++ {
		m, shown := &matches[n], matches[n].Deadline
		m.Match = extend(m.Match, w.now)
		if err = w.SaveMatch(m); err == nil {
			err = w.followDeadline(*m, shown)
		}
	}
	if err != nil {
		return err
	}
	return w.advanceDue(w.now.Add(tournament.AnswerWindow), func(e tournament.Event) tournament.Event { return e.Resume(w.now) })
}

// TurnedAway reports a move that we could not take.
func (h *Host) TurnedAway(call Call) { h.tries.Failed(call.mover(), call.ID.Time()) }

func (c Call) mover() outage.Mover { return outage.Mover{Channel: c.Channel, Player: c.By.ID} }

// madeGood readies a match for a move: it gives back the time that an outage took,
// if the sweep has not done so yet, and excuses what was not the mover's thinking.
func (h *Host) madeGood(w *Work, call Call, stored model.Match) (game.Match, error) {
	m := stored.Match
	if !h.clocks.Running(w.guild) {
		m = m.Prolong(w.now)
	} else if m.Overdue(w.now) {
		g, err := w.Guild(w.guild)
		if err != nil {
			return m, err
		} else if g.Away {
			m = m.Resume(w.now)
		}
	}
	if stored.Unseen() && m.IsOfficial() { // The move has overtaken the news that its board was shown.
		return m.Excuse(time.Time{}, call.ID.Time()), nil
	}
	return h.excuseOutages(call, m), nil
}

func (h *Host) excuseOutages(call Call, m game.Match) game.Match {
	tried := h.tries.First(call.mover(), m.TurnStarted(), call.ID.Time())
	byDiscord := func(t time.Time) time.Time { return t.Add(call.ID.Time().Sub(call.Made)) }
	for _, o := range h.clocks.Outages(call.Guild) {
		switch {
		case !o.Lasted(call.Made) && byDiscord(o.To).Before(tried):
			m = m.Excuse(byDiscord(o.From), byDiscord(o.To))
		case !o.Lasted(call.Made), !call.Replayed: // Or an earlier try would have been replayed too, so this one was not held up.
			m = m.Excuse(byDiscord(o.From), tried)
		}
	}
	return m.Excuse(tried, call.ID.Time())
}
