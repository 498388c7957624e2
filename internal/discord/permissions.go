package discord

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that we ask for or look at.
const (
	Administrator  Permissions = 1 << 3
	ManageServer   Permissions = 1 << 5
	ViewChannel    Permissions = 1 << 10
	SendMessages   Permissions = 1 << 11
	ManageMessages Permissions = 1 << 13
	EmbedLinks     Permissions = 1 << 14
	AttachFiles    Permissions = 1 << 15
	ReadHistory    Permissions = 1 << 16
	ManageRoles    Permissions = 1 << 28
	ManageEvents   Permissions = 1 << 33
	CreateThreads  Permissions = 1 << 35
	SendInThreads  Permissions = 1 << 38
	CreateEvents   Permissions = 1 << 44

	// ForThreads lets the bot post a message, start a thread on it and post there.
	ForThreads = ViewChannel | SendMessages | ReadHistory | CreateThreads | SendInThreads
	// ForEverything adds the embeds, pictures and files of a tournament.
	ForEverything = ForThreads | EmbedLinks | AttachFiles
	// ForExtras adds a champion's role and the server's list of events, which tournaments can do without.
	ForExtras = ForEverything | ManageRoles | CreateEvents
)

// Missing returns those of the wanted permissions that p does not grant.
func (p Permissions) Missing(wanted Permissions) Permissions {
	if p&Administrator != 0 {
		return 0
	}
	return wanted &^ p
}

// ToPost returns what the bot needs to post in the channel unasked.
func (c Channel) ToPost() Permissions {
	if c.IsThread() {
		return ViewChannel | SendInThreads
	}
	return ViewChannel | SendMessages
}
