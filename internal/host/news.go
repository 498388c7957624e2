package host

import (
	"cmp"
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// News loads what a post is about, as it will stand once the post is delivered.
func News(tx *store.Tx, guild id.Guild, p model.Job, now time.Time) (model.Subject, error) {
	g, err := tx.Guild(guild)
	if err != nil {
		return model.Subject{}, err
	}
	n, err := subject(tx, guild, p)
	n.Locale, n.WithoutBot, n.Now = cmp.Or(n.Game.Locale, g.Locale), g.WithoutBot(), now
	if p.Match != 0 && n.Game.Unseen() { // The player's time starts with this very board.
		n.Game.Match = n.Game.RestartClock(now)
	}
	return n, err
}

// subject loads what a post is about, as it is stored.
func subject(tx *store.Tx, guild id.Guild, p model.Job) (n model.Subject, err error) {
	if n.Job = p; p.Match != 0 {
		n.Game, err = tx.Match(guild, p.Match)
	}
	if err == nil && p.Event != 0 {
		n.Record.Event, err = loaderFor(p)(tx, guild, p.Event)
	}
	if err == nil && p.Kind == model.JobMakeThread {
		var waiting []model.PairingRef
		waiting, err = tx.PairingsWithoutThread(p.Event)
		n.PairingsWithoutThread = len(waiting) > 0
	}
	if err == nil && p.Kind == model.PostFinal {
		n.Record.Matches, err = tx.EventMatches(p.Event)
	}
	return n, err
}

// loaderFor spares the many posts about one pairing or player the whole event.
func loaderFor(p model.Job) loader {
	switch p.Kind {
	case model.PostAlert, model.PostSheet, model.PostCorrection:
		return wholeEvent
	case model.JobMakeThread, model.JobArchive:
		return eventOutline
	}
	if p.Pairing != 0 || p.Kind == model.PostRoster {
		return onePairing(p.Pairing)
	}
	return wholeEvent
}
