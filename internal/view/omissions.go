package view

import "tictactoe/internal/discord"

// WithoutFiles is the message to send where Discord refuses its files. It shows
// each file as text if it can, and names the others if it has room.
func (v View) WithoutFiles(m discord.Message) discord.Message {
	var missing []string
	for _, file := range m.Files {
		if file.AsText == "" {
			missing = append(missing, "`"+file.Name+"`")
		}
		m.Content = lines(m.Content, file.AsText)
	}
	m.Files = nil
	if missing == nil {
		return m
	}
	noted := lines(m.Content, small(v.fill("place.no-files", with{"Files": join(", ", missing...)})))
	if length(noted) <= discord.MaxContent {
		m.Content = noted
	}
	return m
}

// ChallengeHidden tells a challenger that Discord has shown their challenge to nobody else.
func (v View) ChallengeHidden() discord.Message { return private(v.text("place.challenge-hidden")) }
