package model

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// A PermissionProblem is why the bot does without an extra. It says each one once. The values are stored.
type PermissionProblem int

// The shortfalls.
const (
	CannotList PermissionProblem = iota + 1 // It lacks Create Events.
	CannotGive                              // It lacks Manage Roles, or does not outrank the role.
	RoleUnfit                               // The role has since been given permissions that not everyone has.
	RoleGone
	NeedsTwoFactor // The server demands two-factor authentication, which the bot's owner lacks.
)

// A Listing is an event's entry in the server's Events list.
type Listing struct {
	ID    id.Listing
	Ends  time.Time // Discord ends it then, by itself.
	Begun bool      // By us, ahead of its time.
}

// A Handover is the next step in passing a role on. The zero value is none.
type Handover struct {
	Member game.PlayerID
	Give   bool
}

// ServerJob queues an errand that is no message. A server's are in a line of
// their own, under an ID that no channel has, so that they hold up no post.
func (e Event) ServerJob(kind JobKind) Job {
	return Job{Channel: id.Channel(-e.Guild), Kind: kind, Event: e.ID}
}
