package report

import (
	"errors"
	"fmt"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

// Thinking time once broke ties in a knockout. This file reads it from the records that have it.

// checkThinking compares a game's thinking times with its moves. Version 3 has none.
func (h hostedRecord) checkThinking(v version) error {
	moves, err := h.moves()
	if err != nil {
		return err
	}
	var taken [2]time.Duration // By X and by O.
	since, excused := h.Started, false
	for n, move := range moves {
		taken[n%2] += max(0, move.At.Sub(since)-milliseconds(move.ExcusedMS))
		since = move.At
		excused = excused || move.ExcusedMS != 0
	}
	x, o := taken[0].Milliseconds(), taken[1].Milliseconds()
	switch {
	case v >= version3 && (excused || h.XThinkingMS != 0 || h.OThinkingMS != 0):
		return errors.New("it has the thinking times of another version")
	case v < version3 && (x != h.XThinkingMS || o != h.OThinkingMS):
		return fmt.Errorf("the moves took X %d ms and O %d ms, not %d and %d", x, o, h.XThinkingMS, h.OThinkingMS)
	}
	return nil
}

// oldTieBreak is stated in version 3. Before that, it applied to every pairing that finished its decider.
func (p pairingRecord) oldTieBreak(v version) tournament.OldTieBreak {
	switch {
	case p.Thinking != nil:
		return tournament.OldTieBreak{Applies: true, First: milliseconds(p.Thinking.First), Second: milliseconds(p.Thinking.Second)}
	case v >= version3, len(p.Games) < 4:
		return tournament.OldTieBreak{}
	}
	taken := map[game.PlayerID]time.Duration{}
	for _, g := range p.Games[2:4] {
		if g.Hosted == nil {
			return tournament.OldTieBreak{Applies: true}
		}
		taken[g.X] += milliseconds(g.Hosted.XThinkingMS)
		taken[g.O] += milliseconds(g.Hosted.OThinkingMS)
	}
	return tournament.OldTieBreak{Applies: true, First: taken[p.First], Second: taken[p.Second]}
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }
