package view

// help lists a command for each audience. The commands' own tests try the real lists.
func (g *gallery) help() {
	guide := Guide{Invite: "https://example.com/invite", Install: "https://example.com/install"}
	for _, audience := range constants(g.t, ".", "Audience") {
		guide.Entries = append(guide.Entries, HelpEntry{Playing, Audience(audience), "/help", "command.help"})
	}
	for topic := range Topic(len(topicButtons) + 1) {
		g.add(g.v.Help(guide, topic))
	}
}
