package fakediscord

import (
	"slices"
	"strings"
)

// LimitUploads has Discord refuse every file in the server, or take files again.
func (s *Server) LimitUploads(limited bool) {
	defer s.discord.change()()
	s.uploadsLimited = limited
}

// BlockWord has the server's AutoMod refuse the public messages that hold the word.
func (s *Server) BlockWord(word string) {
	defer s.discord.change()()
	s.blockedWords = append(s.blockedWords, word)
}

// SetSlowed has the member's own apps answer only in private where the bot is
// absent, as slowmode can. Nothing in an interaction warns of it.
func (m *Member) SetSlowed(slowed bool) {
	defer m.discord.change()()
	m.slowed = slowed
}

// moderate refuses a message that its server does not allow.
func moderate(m Message, body messageBody) error {
	s := m.Channel.Server
	if s == nil {
		return nil
	}
	if s.uploadsLimited && len(body.uploads) > 0 {
		return errUploadsLimited
	}
	text := m.Content
	for _, embed := range m.Embeds {
		text += "\n" + embed.Title + "\n" + embed.Description
	}
	inText := func(word string) bool { return strings.Contains(text, word) }
	if m.PrivateTo == "" && slices.ContainsFunc(s.blockedWords, inText) {
		return errBlockedText
	}
	return nil
}
