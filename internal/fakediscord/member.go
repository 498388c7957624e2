package fakediscord

import (
	"regexp"
	"slices"
)

// Permission is a set of Discord's permission bits.
type Permission uint64

// The permissions that matter to the bot.
const (
	Administrator       Permission = 1 << 3
	ViewChannel         Permission = 1 << 10
	SendMessages        Permission = 1 << 11
	ManageMessages      Permission = 1 << 13
	EmbedLinks          Permission = 1 << 14
	AttachFiles         Permission = 1 << 15
	ReadHistory         Permission = 1 << 16
	ManageEvents        Permission = 1 << 33
	ManageThreads       Permission = 1 << 34
	CreatePublicThreads Permission = 1 << 35
	SendInThreads       Permission = 1 << 38

	// Ordinary is what members, and the bot in each channel, start with.
	Ordinary = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadHistory | CreatePublicThreads | SendInThreads
)

func (p Permission) has(needed Permission) bool {
	return p&Administrator != 0 || p&needed == needed
}

// A Member is a user, who belongs to every server on the same terms.
type Member struct {
	ID, Name string

	discord     *Discord
	nickname    string
	locale      string
	permissions Permission
	isBot       bool
}

// Member returns the member of that name, who joins if they are new.
func (d *Discord) Member(name string) *Member {
	defer d.change()()
	return d.member(name)
}

func (d *Discord) member(name string) *Member {
	m := newest(d.members, func(m *Member) bool { return m.Name == name })
	if m == nil {
		m = &Member{ID: d.newID(), Name: name, discord: d, locale: "en-US", permissions: Ordinary}
		d.members = append(d.members, m)
	}
	return m
}

// Members lists everyone who has been named, the bot first.
func (d *Discord) Members() []*Member {
	defer d.look()()
	return slices.Clone(d.members)
}

func (d *Discord) memberByID(id string) *Member {
	return newest(d.members, func(m *Member) bool { return m.ID == id })
}

// Grant gives the member these permissions beside the Ordinary ones, in place
// of any granted before.
func (m *Member) Grant(p Permission) {
	defer m.discord.change()()
	m.permissions = Ordinary | p
}

// SetNickname sets the name that servers show for the member.
func (m *Member) SetNickname(nickname string) {
	defer m.discord.change()()
	m.nickname = nickname
}

// SetLocale sets the language of the member's client, such as "pt-BR".
func (m *Member) SetLocale(locale string) {
	defer m.discord.change()()
	m.locale = locale
}

// Locale is the language of the member's client.
func (m *Member) Locale() string {
	defer m.discord.look()()
	return m.locale
}

// MarkAsBot makes the member another application's bot.
func (m *Member) MarkAsBot() {
	defer m.discord.change()()
	m.isBot = true
}

var mentionPattern = regexp.MustCompile(`<([@#])!?(\d+)>`)

// WithNames turns the mentions in text into @member and #channel.
func (d *Discord) WithNames(text string) string {
	defer d.look()()
	return mentionPattern.ReplaceAllStringFunc(text, func(mention string) string {
		parts := mentionPattern.FindStringSubmatch(mention)
		if m := d.memberByID(parts[2]); m != nil && parts[1] == "@" {
			return "@" + m.Name
		}
		if c := d.channelByID(parts[2]); c != nil && parts[1] == "#" {
			return "#" + c.Name
		}
		return mention
	})
}
