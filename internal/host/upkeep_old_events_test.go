package host

import (
	"slices"
	"testing"

	"tictactoe/game"
)

func TestAnEventThatFinishedWithoutPlacingsGivesItsTitle(t *testing.T) {
	inClub(t, func(c *club) {
		e := c.enter("Old Cup", ann, ben).Event
		finished, err := e.Finish()
		c.check(err)
		// As the first release did it: the stage, and nothing else.
		c.check(c.write(c.t.Context(), clubID, func(w *work) error { return w.tx.SaveEvent(e.ID, e.Event, finished) }))
		c.check(c.Upkeep.PlaceOldEvents(c.t.Context()))

		for player, want := range map[game.PlayerID][]string{ann: {"Old Cup"}, ben: nil} {
			if titles := c.stats(player).Titles; !slices.Equal(titles, want) {
				c.t.Errorf("player %d has the titles %q, want %q", player, titles, want)
			}
		}
	})
}
