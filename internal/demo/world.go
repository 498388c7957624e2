package demo

import "tictactoe/internal/demo/fakediscord"

const organizer = "olga"

var (
	// memberNames are those whom the visitor can play.
	memberNames = []string{"alice", "bob", "carol", "dave", organizer}
	// bystanders can only be named in commands, to fill an event.
	bystanders = []string{"erin", "femi", "gita"}
)

type demo struct {
	discord *fakediscord.Discord
	server  *fakediscord.Server
}

// populate makes a server in which every feature can be tried, and members who have the app on their accounts.
func populate(discord *fakediscord.Discord) demo {
	server := discord.Server("demo")
	server.Channel("general")
	server.Channel("games")
	for _, name := range memberNames {
		discord.Member(name).Install()
	}
	for _, name := range bystanders {
		discord.Member(name)
	}
	discord.CloseMembership()

	const extras = fakediscord.ManageRoles | fakediscord.CreateEvents
	discord.Member(fakediscord.BotName).Grant(extras)
	server.SetRole(fakediscord.Role{Name: "champion", Position: 1})
	server.SetRole(fakediscord.Role{
		Name: "organizer", Position: 2,
		Permissions: extras | fakediscord.ManageServer | fakediscord.ManageEvents | fakediscord.ManageMessages,
	})
	server.GiveRole(discord.Member(organizer), "organizer")
	return demo{discord, server}
}

// channels lists the server's, then the member's DM with the bot, then the one that alice and bob share.
func (v visitor) channels() []*fakediscord.Channel {
	channels := append(v.server.Channels(), v.member.DM())
	if v.member.Name == "alice" || v.member.Name == "bob" {
		channels = append(channels, v.discord.Conversation("alice", "bob"))
	}
	return channels
}
