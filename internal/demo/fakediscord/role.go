package fakediscord

import (
	"cmp"
	"slices"
	"strings"
)

// BotRolePosition is where the bot's own role starts.
const BotRolePosition = 50

// A Role is a server's role, as it is at one moment.
type Role struct {
	ID          string     `json:"id"`
	Name        string     `json:"name"`
	Position    int        `json:"position"`
	Permissions Permission `json:"permissions,string"`
	Managed     bool       `json:"managed"`

	holders []*Member
}

// SetRole makes the role of that name, or changes it. ID is not read, and Position is at least 1.
// Every server starts with @everyone, and a managed role that is named after the bot.
func (s *Server) SetRole(wanted Role) {
	defer s.discord.change()()
	event := "GUILD_ROLE_UPDATE"
	r := s.role(wanted.Name)
	if r == nil {
		event = "GUILD_ROLE_CREATE"
		r = &Role{ID: s.discord.newID(), Name: wanted.Name}
		s.roles = append(s.roles, r)
	}
	r.Position = max(wanted.Position, 1)
	r.Permissions = wanted.Permissions
	r.Managed = wanted.Managed
	s.discord.announce(s, event, struct {
		Server string `json:"guild_id"`
		Role   *Role  `json:"role"`
	}{s.ID, r})
}

// DeleteRole deletes the role of that name, which must exist.
func (s *Server) DeleteRole(name string) {
	defer s.discord.change()()
	gone := s.role(name)
	s.roles = slices.DeleteFunc(s.roles, func(r *Role) bool { return r == gone })
	s.discord.announce(s, "GUILD_ROLE_DELETE", map[string]string{"guild_id": s.ID, "role_id": gone.ID})
}

// GiveRole gives a member the role of that name, which must exist.
func (s *Server) GiveRole(m *Member, name string) {
	defer s.discord.change()()
	s.role(name).setHeld(m, true)
}

// Roles lists the server's roles, oldest first.
func (s *Server) Roles() []Role {
	defer s.discord.read()()
	return s.rolesNow()
}

// Holders names the members who had the role.
func (r Role) Holders() (names []string) {
	for _, m := range r.holders {
		names = append(names, m.Name)
	}
	return names
}

func (s *Server) rolesNow() (roles []Role) {
	for _, r := range s.roles {
		now := *r
		if r.Name == BotName {
			now.Permissions = s.discord.bot.permissions
		}
		roles = append(roles, now)
	}
	return roles
}

func (s *Server) role(name string) *Role {
	return newest(s.roles, func(r *Role) bool { return strings.TrimPrefix(r.Name, "@") == strings.TrimPrefix(name, "@") })
}

func (s *Server) roleByID(id string) *Role {
	return newest(s.roles, func(r *Role) bool { return r.ID == id })
}

// rolesOf leaves out @everyone, as Discord does.
func (s *Server) rolesOf(m *Member) []*Role {
	return slices.DeleteFunc(slices.Clone(s.roles), func(r *Role) bool { return !slices.Contains(r.holders, m) })
}

// setHeld reports whether anything changed.
func (r *Role) setHeld(m *Member, held bool) bool {
	had := slices.Contains(r.holders, m)
	r.holders = slices.DeleteFunc(slices.Clone(r.holders), func(holder *Member) bool { return holder == m })
	if held {
		r.holders = append(r.holders, m)
	}
	return had != held
}

// above reports whether r outranks other. Of two roles at one position, the older does.
func (r *Role) above(other *Role) bool {
	return cmp.Or(cmp.Compare(r.Position, other.Position), cmp.Compare(other.ID, r.ID)) > 0
}

func (d *Discord) getRoles(s *Server, _ call) ([]byte, error) { return encode(s.rolesNow()), nil }

func (d *Discord) getMember(s *Server, c call) ([]byte, error) {
	m := d.memberByID(c.PathValue("member"))
	if m == nil || s.left[m] {
		return nil, errUnknownMember
	}
	p := m.membership(s)
	p.User = m.user()
	p.Permissions = 0 // Only an interaction tells the permissions.
	return encode(p), nil
}

// setMemberRole makes the endpoint that gives a role, or the one that takes it.
func (d *Discord) setMemberRole(kind EventKind) endpoint {
	return d.inServer(func(s *Server, c call) ([]byte, error) {
		m := d.memberByID(c.PathValue("member"))
		r := s.roleByID(c.PathValue("role"))
		switch {
		case !d.bot.permissionsIn(s).has(ManageRoles):
			return nil, errMissingPermissions
		case r == nil || r.ID == s.ID:
			return nil, errUnknownRole
		case m == nil || s.left[m]:
			return nil, errUnknownMember
		case r.Managed || !slices.ContainsFunc(s.rolesOf(d.bot), func(own *Role) bool { return own.above(r) }):
			return nil, errMissingPermissions
		}
		if r.setHeld(m, kind == RoleGiven) {
			d.events = append(d.events, Event{Kind: kind, Detail: m.Name + " " + r.Name})
		}
		return nil, nil
	})
}
