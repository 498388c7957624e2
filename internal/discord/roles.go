package discord

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// A Role is one of a server's.
type Role struct {
	ID          id.Role     `json:"id"`
	Position    int         `json:"position"`
	Permissions Permissions `json:"permissions,string"`
	Managed     bool        `json:"managed"`
}

// above reports whether r outranks other. Of two roles at one position the older
// does, which is the one with the smaller ID.
func (r Role) above(other Role) bool {
	if r.Position != other.Position {
		return r.Position > other.Position
	}
	if len(r.ID) != len(other.ID) { // The IDs are numbers written as strings.
		return len(r.ID) < len(other.ID)
	}
	return r.ID < other.ID
}

// A Hierarchy is a server's roles, and the bot's place among them.
type Hierarchy struct {
	Everyone id.Role       `json:"id"` // That role has the server's ID.
	Owner    game.PlayerID `json:"owner_id,string"`
	Roles    []Role        `json:"roles"`
	Bot      Member        `json:"-"`
}

func (h Hierarchy) role(wanted id.Role) (Role, bool) {
	if n := slices.IndexFunc(h.Roles, func(r Role) bool { return r.ID == wanted }); n >= 0 {
		return h.Roles[n], true
	}
	return Role{}, false
}

// Permissions returns what a member's roles grant, before any channel's overwrites.
func (h Hierarchy) Permissions(m Member) (granted Permissions) {
	for _, r := range h.rolesOf(m) {
		granted |= r.Permissions
	}
	return granted
}

func (h Hierarchy) rolesOf(m Member) (held []Role) {
	for _, r := range h.Roles {
		if r.ID == h.Everyone || slices.Contains(m.Roles, r.ID) {
			held = append(held, r)
		}
	}
	return held
}

// Manages reports whether a member could give the role themselves. It goes by
// their roles, as a channel can grant the same bit with another meaning.
func (h Hierarchy) Manages(m Member, role id.Role) bool {
	wanted, _ := h.role(role)
	outranks := slices.ContainsFunc(h.rolesOf(m), func(r Role) bool { return r.above(wanted) })
	return m.User.ID == h.Owner || (outranks && h.Permissions(m).Missing(ManageRoles) == 0)
}

// PermissionProblem returns why the bot should not give a role as a prize, or 0. A new
// role may start with a copy of @everyone's permissions, which adds nothing.
func (h Hierarchy) PermissionProblem(role id.Role) model.PermissionProblem {
	everyone, _ := h.role(h.Everyone)
	switch r, exists := h.role(role); {
	case !exists:
		return model.RoleGone
	case r.Permissions&^everyone.Permissions != 0, r.Managed, role == h.Everyone:
		return model.RoleUnfit
	case !h.Manages(h.Bot, role):
		return model.CannotGive
	}
	return 0
}
