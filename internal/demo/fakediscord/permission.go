package fakediscord

// Permission is a set of Discord's permission bits.
type Permission uint64

// The permissions that matter to the bot.
const (
	Administrator       Permission = 1 << 3
	ManageServer        Permission = 1 << 5
	ViewChannel         Permission = 1 << 10
	SendMessages        Permission = 1 << 11
	ManageMessages      Permission = 1 << 13
	EmbedLinks          Permission = 1 << 14
	AttachFiles         Permission = 1 << 15
	ReadHistory         Permission = 1 << 16
	mentionEveryone     Permission = 1 << 17
	useExternalEmojis   Permission = 1 << 18
	ManageRoles         Permission = 1 << 28
	ManageEvents        Permission = 1 << 33
	ManageThreads       Permission = 1 << 34
	CreatePublicThreads Permission = 1 << 35
	SendInThreads       Permission = 1 << 38
	CreateEvents        Permission = 1 << 44
	UseExternalApps     Permission = 1 << 50
	everything          Permission = 1<<53 - 1

	// Ordinary is what members, and the bot in each channel, start with.
	Ordinary = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadHistory |
		CreatePublicThreads | SendInThreads | UseExternalApps
)

func (p Permission) has(needed Permission) bool {
	return p&Administrator != 0 || p&needed == needed
}

// Grant gives the member these permissions beside the Ordinary ones, in place
// of any granted or denied before. They hold in every server.
func (m *Member) Grant(p Permission) {
	defer m.discord.change()()
	m.permissions = Ordinary | p
}

// Deny takes these permissions from the member, until the next Grant.
func (m *Member) Deny(p Permission) {
	defer m.discord.change()()
	m.permissions &^= p
}

// permissionsIn adds what the member has by their roles in a server, which may be nil, or by owning it.
func (m *Member) permissionsIn(s *Server) Permission {
	p := m.permissions
	if s == nil {
		return p
	}
	for _, r := range s.rolesOf(m) {
		p |= r.Permissions
	}
	if p&Administrator != 0 || s.ownerID == m.ID {
		return everything
	}
	return p
}
