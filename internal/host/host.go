// Package host holds the use cases. Each loads what it needs, asks the rules,
// and saves, in one transaction; its caller tells Discord afterwards.
package host

import (
	"errors"
	"sync/atomic"
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/outage"
	"tictactoe/internal/store"
)

// ErrRepeated reports a request that was decided before. It gets no second answer.
var ErrRepeated = errors.New("the interaction was already handled")

// A Host runs every server's matches and events. It is safe for concurrent use.
type Host struct {
	store     *store.Store
	now       func() time.Time
	clocks    outage.Clocks
	posted    atomic.Bool
	mind      *mind
	languages *languages
}

// New returns a host over the store.
func New(s *store.Store, now func() time.Time) *Host {
	return &Host{store: s, now: now, mind: newMind(), languages: newLanguages()}
}

// A Call says who is asking, and where.
type Call struct {
	ID            id.Interaction
	Guild         id.Guild
	Place         model.Place
	Locale        string // The server's; where the bot is absent, the member's.
	Channel       id.Channel
	Parent        id.Channel // The channel above, in a thread.
	By            model.Person
	Moderator     bool
	ForcedPrivate bool  // The server shows the answer to nobody else.
	RoleRefusal   error // Why this call may not change who gets its event's role, or nil if it may.
}

// Now returns the time by which the host's deadlines run.
func (h *Host) Now() time.Time { return h.now() }
