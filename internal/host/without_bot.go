package host

import (
	"errors"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// visit notes play in a place without the bot. Only the gateway can say that the
// bot has left a server: a button may name no install but the one that made it.
func (w *work) noteUseWithoutBot(player game.PlayerID) error {
	g, err := w.tx.Guild(w.guild)
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = w.tx.SaveGuild(w.guild, "")
	case err != nil || !g.WithoutBot():
		return err
	case g.Away:
		err = w.reopen(player)
	}
	if err != nil {
		return err
	}
	return w.tx.SavePresence(model.Guild{ID: w.guild, UsedWithoutBot: w.now})
}

// reopen sees to the casual games that stood still when a server removed the bot, and
// whose buttons may have died with it. Those of the player who is back wait for a
// new board. The others end, or their clocks would run with nobody there.
func (w *work) reopen(player game.PlayerID) error {
	if _, err := w.abortMatches(func(m model.Match) bool { return !m.IsOfficial() && m.Side(player) == game.Empty }); err != nil {
		return err
	}
	own, err := w.tx.LiveMatchesOf(w.guild, player)
	for n := 0; n < len(own) && err == nil; n++ {
		if m := own[n]; !m.IsOfficial() {
			m.Match = m.RestartClock(w.now)
			err = errors.Join(w.tx.SaveMatch(&m), w.tx.Unsee(m.ID), w.Queue(model.BoardPost(m)))
		}
	}
	return err
}

// Unreachable follows a card that neither a token nor its channel can redraw. If
// it is a board with something to tell, that is owed as a new message.
func (w *work) Unreachable(c model.CardMessage) error {
	if err := w.tx.RemoveCopy(c.Message); err != nil || c.Kind != model.CardBoard || c.Wanted == model.Superseded {
		return err
	}
	m, err := w.tx.Match(w.guild, c.Match)
	if err != nil || !m.Over() && !m.Unseen() {
		return ignoreNotFound(err)
	}
	if _, err := w.tx.OwedPost(m.ID); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return w.Queue(model.BoardPost(m))
}
