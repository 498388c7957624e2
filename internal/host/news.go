package host

import (
	"cmp"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// News is a post and all that is needed to word it, as things stand now.
type News struct {
	store.Post
	Locale string
	Now    time.Time
	Game   store.Match
	Record Record // Its matches only for a final post. For a match's thread, only its People.
}

func (w *work) news(p store.Post) (News, error) {
	g, err := w.Guild(w.guild)
	n := News{Post: p, Locale: g.Locale, Now: w.now}
	if err == nil && p.Match != 0 {
		n.Game, err = w.Match(w.guild, p.Match)
		n.Game.Match = n.Game.Resume(w.now) // As delivery will.
	}
	if err == nil && p.Event != 0 {
		n.Record.Event, err = w.Event(w.guild, p.Event)
	}
	if err == nil && p.Kind == store.PostFinal {
		n.Record.Matches, err = w.EventMatches(p.Event)
	}
	if err == nil && p.Kind == store.PostThread && p.Event == 0 {
		n.Record.People, err = w.people(n.Game.X, n.Game.O)
	}
	return n, err
}

func (w *work) people(players ...game.PlayerID) (map[game.PlayerID]store.Person, error) {
	people := map[game.PlayerID]store.Person{}
	for _, player := range players {
		m, err := w.Member(w.guild, player)
		if err := orElse(err, nil); err != nil {
			return nil, err
		}
		people[player] = m.Person
	}
	return people, nil
}

func (n News) pairing() tournament.Pairing {
	p, _ := n.Record.Pairing(n.Pairing)
	return p
}

// pointless reports a thread that is no longer wanted.
func (n News) pointless() bool {
	return n.Kind == store.PostStarter && (n.Game.Over() || n.Event != 0 && !n.pairing().Open())
}

// opens reports a post without which a match or pairing cannot begin.
func (n News) opens() bool {
	switch n.Kind {
	case store.PostStarter, store.PostThread:
		return true
	case store.PostChallenge:
		return len(n.Game.Moves) == 0
	case store.PostPairing:
		return n.pairing().Phase == tournament.Posting
	}
	return n.Kind == store.PostBoard && n.Event != 0 && !n.Game.Over()
}

// ThreadParent returns the channel in which a thread is to be opened.
func (n News) ThreadParent() id.Channel { return cmp.Or(n.Game.Parent, n.Record.Channel) }

// WithoutMembersText leaves out the names and reasons that a server's AutoMod may block.
func (n News) WithoutMembersText() News {
	n.Record.Name, n.Record.People, n.Record.Rulings = "", nil, slices.Clone(n.Record.Rulings)
	for i := range n.Record.Rulings {
		n.Record.Rulings[i].Reason = "…"
	}
	return n
}
