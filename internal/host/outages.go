package host

import (
	"errors"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// Pause reports that a shard's members may have been unable to reach us for a
// while. None of its deadlines is enforced until the next Sweep has made them good.
func (h *Host) Pause(shard id.Shard) { h.clocks.Stop(shard) }

// PauseAll is Pause for every shard.
func (h *Host) PauseAll() { h.clocks.StopAll() }

// watch stops the clocks when the database fails: someone may have been unable to move.
// Busy readers are no such failure.
func (h *Host) watch(err error) error {
	if errors.Is(err, store.ErrUnavailable) && !errors.Is(err, store.ErrReadersBusy) {
		h.clocks.StopAll()
	}
	return err
}

// Resume gives back the time that an outage, or the server's own absence, may have taken.
func (w *Work) Resume() error {
	matches, err := w.DueMatches(w.guild, w.now.Add(game.LongestGrace))
	for n := 0; n < len(matches) && err == nil; n++ {
		m, shown := &matches[n], matches[n].Deadline
		m.Match = m.Resume(w.now)
		if err = w.SaveMatch(m); err == nil {
			err = w.followDeadline(*m, shown)
		}
	}
	if err != nil {
		return err
	}
	return w.advanceDue(w.now.Add(tournament.AnswerWindow), func(e tournament.Event) tournament.Event { return e.Resume(w.now) })
}

// creditOutage gives back the time that an outage took from a match, if the sweep has not done so yet.
func (h *Host) creditOutage(w *Work, m game.Match) (game.Match, error) {
	if !h.clocks.Running(w.guild) {
		return m.Resume(w.now), nil
	}
	if !m.Overdue(w.now) {
		return m, nil
	}
	g, err := w.Guild(w.guild)
	if err != nil || !g.Away {
		return m, err
	}
	return m.Resume(w.now), nil
}
