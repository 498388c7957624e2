package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// DeadlineService acts on the stored times that have come: it ends games and
// pairings that are overdue, and starts scheduled tournaments.
//
// Our outage costs nobody a game. After a pause, a database failure or a
// restart, deadlines are extended before any is enforced.
type DeadlineService struct{ host *Host }

// Sweep enforces the deadlines of a connected shard. Before it ends anything it
// calls alive, which must prove that a move made until now would have arrived.
func (svc DeadlineService) Sweep(ctx context.Context, shard id.Shard, alive func() bool) error {
	clocks := &svc.host.clocks
	if err := clocks.start(shard, func() error { return svc.extendAll(ctx, shard) }); err != nil {
		return err
	}

	now := svc.host.now()
	guilds, err := svc.dueGuilds(ctx, shard, now)
	if err != nil {
		return err
	}
	if len(guilds) == 0 || !alive() {
		return nil
	}
	var failures []error // One server's fault must not hold up the others.
	for _, guild := range guilds {
		if !clocks.running(guild) { // Or each server would wait in turn for a database that has just failed.
			continue
		}
		err := svc.host.write(ctx, guild, func(w *work) error {
			if !clocks.running(guild) { // A move that was ahead of us in the queue may have failed.
				return nil
			}
			return w.enforceDeadlines(now)
		})
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// extendAll makes up for an outage in all of a shard's servers.
func (svc DeadlineService) extendAll(ctx context.Context, shard id.Shard) error {
	guilds, err := svc.dueGuilds(ctx, shard, svc.host.now().Add(game.LongestGrace))
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		if err := svc.host.write(ctx, guild, (*work).extendDeadlines); err != nil {
			return err
		}
	}
	return nil
}

func (svc DeadlineService) dueGuilds(ctx context.Context, shard id.Shard, limit time.Time) ([]id.Guild, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]id.Guild, error) { return tx.DueGuilds(shard, limit) })
}

func (w *work) enforceDeadlines(limit time.Time) error {
	g, err := w.tx.Guild(w.guild)
	if err != nil {
		return ignoreNotFound(err)
	}
	matches, err := w.tx.DueMatches(w.guild, limit)
	for n := 0; n < len(matches) && err == nil; n++ {
		if !g.WithoutBot() || !matches[n].IsOfficial() {
			err = w.expireMatch(&matches[n])
		}
	}
	if err != nil || g.WithoutBot() { // Its events wait for the bot.
		return err
	}
	if err := w.startDue(limit); err != nil {
		return err
	}
	return w.advanceDue(limit, func(e tournament.Event) tournament.Event { return e.Expire(limit) })
}

func (w *work) expireMatch(m *model.Match) error {
	if w.awaitsReply(*m) {
		return nil
	}
	owed, err := w.tx.OwedPost(m.ID)
	if errors.Is(err, store.ErrNotFound) {
		err = w.Queue(model.BoardPost(*m)) // Ahead of whatever an ending sets off.
	}
	if err != nil {
		return err
	}
	board := boardStatus(*m, owed)
	m.Match = m.EnforceDeadline(board, owed.Created, w.now)
	refused := board == game.BoardFailed && m.Ending == game.Aborted
	if owed.Parked() && m.Over() { // The way may be open by now.
		if err := w.tx.Unpark(m.Channel, 0); err != nil {
			return err
		}
	}
	if err := w.saveAndAdvance(m); err != nil || !refused || !m.IsOfficial() {
		return err
	}
	return w.holdPairingOf(*m)
}

// boardStatus says whether the players can see a match's latest board. The job
// is the one that is queued to post it, or zero.
func boardStatus(m model.Match, job model.Job) game.BoardStatus {
	switch {
	case job.ID == 0 && m.Shown < len(m.Moves): // Discord refused it, or we were killed before we could show it.
		return game.BoardFailed
	case job.ID != 0 && !job.Parked():
		return game.BoardOnItsWay
	case job.Parked() && m.Unseen():
		return game.BoardUnreachable
	}
	return game.BoardShown
}
