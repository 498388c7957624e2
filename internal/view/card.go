package view

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Card draws the subject's card as it stands, for an edit.
func (v View) Card(s model.Subject) (m discord.Message, err error) {
	e := s.Record.Event
	c := s.Card
	switch c.Kind {
	case model.CardBoard:
		m = v.boardOrChallenge(s.Game)
	case model.CardSignUp:
		m = v.SignUp(e)
	case model.CardRound:
		m, err = v.roundWithWorkbook(e, c.Number)
	case model.CardPairing:
		m = v.Pairing(e, c.Number)
	case model.CardStatus:
		m = v.Status(e)
	case model.CardReminder:
		m = v.startsSoon(e, c.Number)
	case model.CardFinal:
		m, err = v.Final(s.Record, true)
	case model.CardAlert:
		m = v.alert(e, c.Cause)
	}
	m.Ping = nil // An edit notifies nobody.
	return m, err
}

func (v View) boardOrChallenge(m model.Match) discord.Message {
	if m.MovesPlayed() == 0 && !m.Over() && !m.IsOfficial() {
		return v.Challenge(model.StartedMatch{Match: m}, 0)
	}
	return v.Board(m)
}

// ClosedCard is what is left of a card's older message. It says nothing that can change.
func (v View) ClosedCard(s model.Subject) (discord.Message, error) {
	var title, link string
	if s.Card.Kind == model.CardBoard {
		title = v.gameNumber(s.Card.Match)
	}
	if s.Newest != s.Message {
		link = address(s.Guild, s.Channel, s.Newest)
	}
	return discord.Message{Content: small(join(separator, title, join(" ", v.text("card.superseded"), link)))}, nil
}

// boardWithPing is a board that pings the player to move.
func (v View) boardWithPing(m model.Match) discord.Message {
	player := m.Player(m.Turn())
	board := v.Board(m)
	board.Content = lines(v.mention(player), board.Content)
	board.Ping = pings(player)
	return board
}
