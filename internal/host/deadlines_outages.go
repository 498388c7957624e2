package host

import (
	"errors"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// Pause reports that a shard's members may have been unable to reach us for a
// while. None of its deadlines is enforced until the next Sweep has extended them.
func (svc DeadlineService) Pause(shard id.Shard) { svc.host.clocks.stop(shard) }

// PauseAll is Pause for every shard.
func (svc DeadlineService) PauseAll() { svc.host.clocks.stopAll() }

// pauseIfDatabaseFailed stops the clocks when the database fails: someone may have been unable to move.
// Busy readers are no such failure.
func (h *Host) pauseIfDatabaseFailed(err error) {
	if errors.Is(err, store.ErrUnavailable) && !errors.Is(err, store.ErrReadersBusy) {
		h.clocks.stopAll()
	}
}

// extendDeadlines gives back the time that an outage, or the server's own absence, may have taken.
func (w *work) extendDeadlines() error {
	matches, err := w.tx.DueMatches(w.guild, w.now.Add(game.LongestGrace))
	if err != nil {
		return err
	}
	for _, m := range matches {
		shown := m.Deadline
		m.Match = m.CreditOutage(w.now)
		if err := w.saveDeadline(&m, shown); err != nil {
			return err
		}
	}
	credit := func(e tournament.Event) tournament.Event { return e.CreditOutage(w.now) }
	return w.advanceDue(w.now.Add(tournament.AnswerWindow), credit)
}

// creditOutage gives back the time that an outage took from a match, if the sweep has not done so yet.
func (h *Host) creditOutage(w *work, m game.Match) (game.Match, error) {
	if !h.clocks.running(w.guild) {
		return m.CreditOutage(w.now), nil
	}
	if !m.Overdue(w.now) {
		return m, nil
	}
	g, err := w.tx.Guild(w.guild)
	if err != nil || !g.Away {
		return m, err
	}
	return m.CreditOutage(w.now), nil
}
