package model

// A PermissionProblem is why the bot cannot give a champion's role, or list an
// event. A server is told of each one once. The values are stored.
type PermissionProblem int

// The problems.
const (
	NoProblem  PermissionProblem = iota
	CannotList                   // It lacks Create Events.
	CannotGive                   // It lacks Manage Roles, or does not outrank the role.
	RoleUnfit                    // The role has since been given permissions that not everyone has.
	RoleGone
	NeedsTwoFactor // The server demands two-factor authentication, which the bot's owner lacks.
)
