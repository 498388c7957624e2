package view

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Card draws a card anew, in the server's language.
func Card(n model.Subject, c model.Card) (m discord.Message) {
	switch v, e := In(n.Locale), n.Record.Event; c.Kind {
	case model.CardBoard:
		if m = v.Board(n.Game); len(n.Game.Moves) == 0 && !n.Game.Over() && !n.Game.IsOfficial() {
			m = v.Challenge(model.StartedMatch{Match: n.Game}, 0)
		}
	case model.CardSignUp:
		m = v.SignUp(e)
	case model.CardRound:
		m = v.round(e, c.Number)
	case model.CardPairing:
		m = v.Pairing(e, c.Number)
	case model.CardStatus:
		m = v.Status(e)
	case model.CardReminder:
		m = v.startsSoon(e, c.Number)
	case model.CardFinal:
		m, _ = v.Final(n.Record, true) // It has been worded before.
	default:
		m = v.alert(e, c.Kind.Cause())
	}
	m.Ping = nil // An edit notifies nobody.
	return m
}

// Superseded is what is left of a card's older message. It says nothing that can change.
func Superseded(n model.Subject, old model.CardMessage, newest id.Message) discord.Message {
	v := In(n.Locale)
	var subject, sequel string
	if old.Kind == model.CardBoard {
		subject = v.gameNumber(old.Match)
	}
	if newest != old.Message {
		sequel = address(old.Guild, old.Channel, newest)
	}
	return discord.Message{Content: small(join(separator, subject, join(" ", v.text("card.superseded"), sequel)))}
}

// turn is a board that pings the player to move.
func (v View) turn(m model.Match) discord.Message {
	board, player := v.Board(m), m.Player(m.Turn())
	board.Content, board.Ping = lines(v.mention(player), board.Content), pings(player)
	return board
}
