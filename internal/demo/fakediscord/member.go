package fakediscord

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Member is a user, who belongs to every server on the same terms.
type Member struct {
	ID, Name string

	discord     *Discord
	nickname    string
	displayName string
	locale      string
	permissions Permission
	isBot       bool
	installed   bool
	slowed      bool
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

// CloseMembership stops a name in a command from making a new member.
func (d *Discord) CloseMembership() {
	defer d.change()()
	d.closed = true
}

// mentioned finds the member that an option names.
func (d *Discord) mentioned(text string) (*Member, error) {
	name, isMention := strings.CutPrefix(text, "@")
	switch {
	case !isMention || name == "":
		return nil, errors.New("must be a member, such as @bob")
	case d.closed && !slices.ContainsFunc(d.members, func(m *Member) bool { return m.Name == name }):
		return nil, fmt.Errorf("must be a member, and nobody here is called %s. The bot is @%s", name, BotName)
	}
	return d.member(name), nil
}

// Members lists everyone who has been named, the bot first.
func (d *Discord) Members() []*Member {
	defer d.read()()
	return slices.Clone(d.members)
}

func (d *Discord) memberByID(id string) *Member {
	return newest(d.members, func(m *Member) bool { return m.ID == id })
}

// SetNickname sets the name that servers show for the member.
func (m *Member) SetNickname(nickname string) {
	defer m.discord.change()()
	m.nickname = nickname
}

// SetDisplayName sets the name that the member shows wherever they have no nickname.
func (m *Member) SetDisplayName(name string) {
	defer m.discord.change()()
	m.displayName = name
}

// SetLocale sets the language of the member's client, such as "pt-BR".
func (m *Member) SetLocale(locale string) {
	defer m.discord.change()()
	m.locale = locale
}

// Locale is the language of the member's client.
func (m *Member) Locale() string {
	defer m.discord.read()()
	return m.locale
}

// MarkAsBot makes the member another application's bot.
func (m *Member) MarkAsBot() {
	defer m.discord.change()()
	m.isBot = true
}

var mentionPattern = regexp.MustCompile(`<(@&|[@#])!?(\d+)>`)

// WithNames turns the mentions in text into @member, @role and #channel.
func (d *Discord) WithNames(text string) string {
	defer d.read()()
	return mentionPattern.ReplaceAllStringFunc(text, func(mention string) string {
		parts := mentionPattern.FindStringSubmatch(mention)
		if m := d.memberByID(parts[2]); m != nil && parts[1] == "@" {
			return "@" + m.Name
		}
		if c := d.channelByID(parts[2]); c != nil && parts[1] == "#" {
			return "#" + c.Name
		}
		for _, s := range d.servers {
			if r := s.roleByID(parts[2]); r != nil && parts[1] == "@&" {
				return "@" + r.Name
			}
		}
		return mention
	})
}
