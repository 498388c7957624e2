package model

import (
	"tictactoe/internal/id"
)

// A Receipt says that a channel has been shown a drawing.
type Receipt struct {
	CardState
	Guild   id.Guild
	Channel id.Channel
	Message id.Message // 0 if it is not known.
	Late    bool       // It did not come with the change, so its reader has lost time.
}

// A CardMessage is one message of a card.
type CardMessage struct {
	Card
	Guild         id.Guild
	Channel       id.Channel
	Message       id.Message
	Wanted, Drawn Version
	Attempts      int // That have failed since it was last drawn.
}

// About returns a post that has the card's subject.
func (c Card) About() Job {
	p := Job{Match: c.Match, Event: c.Event}
	switch c.Kind {
	case CardPairing:
		p.Pairing = c.Number
	case CardFinal:
		p.Kind = PostFinal
	case CardSignUp:
		p.Kind = PostRoster // It needs no more of the event than that does.
	}
	return p
}

// CardState returns the card that the news is about, as it stands.
func (n Subject) CardState(c Card) CardState {
	if c.Kind == CardBoard {
		return n.Game.CardState()
	}
	return n.Record.CardState(c.Kind, c.Number)
}

// Unseen reports whether the channel has yet to be shown the match as it stands.
func (m Match) Unseen() bool { return m.Shown < len(m.Moves) || len(m.Moves) == 0 && m.Message == 0 }
