package host

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

func (w *Work) news(p model.Post) (model.News, error) {
	g, err := w.Guild(w.guild)
	n := model.News{Post: p, Locale: g.Locale, Now: w.now}
	if err == nil && p.Match != 0 {
		n.Game, err = w.Match(w.guild, p.Match)
		n.Game.Match = n.Game.Resume(w.now) // As delivery will.
	}
	if err == nil && p.Event != 0 {
		n.Record.Event, err = w.Event(w.guild, p.Event)
	}
	if err == nil && p.Kind == model.PostFinal {
		n.Record.Matches, err = w.EventMatches(p.Event)
	}
	if err == nil && p.Kind == model.PostThread && p.Event == 0 {
		n.Record.People, err = w.Pair(w.guild, n.Game.X, n.Game.O)
	}
	return n, err
}

func pairingIn(n model.News) tournament.Pairing {
	p, _ := n.Record.Pairing(n.Pairing)
	return p
}

// pointless reports a thread that is no longer wanted.
func pointless(n model.News) bool {
	return n.Kind == model.PostStarter && (n.Game.Over() || n.Event != 0 && !pairingIn(n).Open())
}

// opens reports a post without which a match or pairing cannot begin.
func opens(n model.News) bool {
	switch n.Kind {
	case model.PostStarter, model.PostThread:
		return true
	case model.PostChallenge:
		return len(n.Game.Moves) == 0
	case model.PostPairing:
		return pairingIn(n).Phase == tournament.Posting
	}
	return n.Kind == model.PostBoard && n.Event != 0 && !n.Game.Over()
}
