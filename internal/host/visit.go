package host

import (
	"errors"
	"time"

	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// longestUnseen is how long a game waits for a chance to show its board, before it ends without a result.
const longestUnseen = time.Hour

// visit notes play in a place without the bot. Only the gateway can say that the
// bot has left a server: a button may name no install but the one that made it.
func (w *Work) visit() error {
	g, err := w.Guild(w.guild)
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = w.MeetGuild(w.guild, "")
	case err != nil || !g.WithoutBot():
		return err
	case g.Away:
		err = w.showAnew()
	}
	if err != nil {
		return err
	}
	return w.SavePresence(model.Guild{ID: w.guild, Visited: w.now})
}

// showAnew restarts the casual games of a server that has removed the bot. Their
// buttons may have died with it, so each waits until it has a new board.
func (w *Work) showAnew() error {
	live, err := w.LiveMatches(w.guild)
	for n := 0; n < len(live) && err == nil; n++ {
		if m := live[n]; !m.IsOfficial() {
			m.Match = m.Rewind(w.now)
			err = errors.Join(w.Tx.SaveMatch(&m), w.Unsee(m.ID), w.Post(model.BoardPost(m)))
		}
	}
	return err
}

// Unreachable follows a card that neither a token nor its channel can redraw. If
// it is a board with something to tell, that is owed as a new message.
func (w *Work) Unreachable(c model.Copy) error {
	if err := w.RemoveCopy(c.Message); err != nil || c.Kind != model.CardBoard || c.Wanted == model.Superseded {
		return err
	}
	m, err := w.Match(w.guild, c.Match)
	if err != nil || !m.Over() && !m.Unseen() {
		return orElse(err, nil)
	}
	if _, err := w.OwedPost(m.ID); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return w.Post(model.BoardPost(m))
}
