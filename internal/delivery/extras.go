package delivery

import (
	"context"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Extras is what the courier needs of Discord for champions' roles and the Events list.
type Extras interface {
	Hierarchy(ctx context.Context, guild id.Guild) (discord.Hierarchy, error)
	HandOver(ctx context.Context, guild id.Guild, role id.Role, h model.Handover) error

	// Permissions returns the bot's own, before any channel's overwrites.
	Permissions(ctx context.Context, guild id.Guild) (discord.Permissions, error)
	Listings(ctx context.Context, guild id.Guild) ([]discord.Listing, error)
	List(ctx context.Context, guild id.Guild, l discord.Listing) (id.Listing, error)
	Relist(ctx context.Context, guild id.Guild, which id.Listing, change discord.Listing) error
	Unlist(ctx context.Context, guild id.Guild, which id.Listing) error
}

// A sequel stores what a step has achieved, and queues any next. It is nil if there was nothing to do.
type sequel func(*host.Work) error

// extra takes one step toward what a role or a listing should be now.
func (c *Courier) extra(ctx context.Context, n model.Subject) (Result, error) {
	step := c.stepListing
	if n.Kind == model.JobPassRole {
		step = c.stepRole
	}
	var then sequel
	var err error
	if !n.WithoutBot {
		err = c.attempt(n, func(n model.Subject) (err error) { then, err = step(ctx, n); return err })
	}

	refusal, result := discord.Refusal(err), Sent
	switch {
	case refusal.RetryAfter > 0: // Nothing was done, so the next attempt need not look for it.
		return Retried, c.putBack(ctx, n.Job, refusal.RetryAfter)
	case err != nil:
		c.log.Warn("cannot see to an extra", "kind", n.Kind, "server", n.Guild, "error", err)
		if passing(err) && n.Attempts < redrawAttempts {
			return Retried, c.retry(ctx, n.Job, backOff(err, n.Attempts, longestRetry))
		}
		then, result = nil, Dropped
	case then == nil:
		result = Needless
	}
	return result, c.settle(ctx, n.Job, func(w *host.Work) error {
		if then != nil {
			return then(w)
		} else if n.Kind == model.JobPassRole {
			return w.RemoveErasedHolders(n.Guild, n.Record.Schedule.Role)
		}
		return nil
	})
}

// stepRole looks at the role afresh each time: it may have been given powers since it was chosen.
func (c *Courier) stepRole(ctx context.Context, n model.Subject) (sequel, error) {
	e, role := n.Record.Event, n.Record.Schedule.Role
	var next model.Handover
	err := c.host.Write(ctx, n.Guild, func(w *host.Work) (err error) { next, err = w.NextHandover(role); return err })
	if err != nil || next == (model.Handover{}) {
		return nil, err
	}
	roles, err := c.line.Hierarchy(ctx, n.Guild)
	if err != nil {
		return nil, err
	}
	short := roles.PermissionProblem(role)
	if short == 0 || short == model.RoleUnfit && !next.Give && roles.Manages(roles.Bot, role) {
		switch err := c.line.HandOver(ctx, n.Guild, role, next); {
		case err == nil, discord.Refusal(err).Code == discord.UnknownMember: // Whoever leaves has no roles.
			return func(w *host.Work) error { return w.HandedOver(e, next) }, nil
		case discord.Refusal(err).Code == discord.UnknownRole:
			short = model.RoleGone
		case forbidden(err):
			short = problemOf(err, model.CannotGive)
		default:
			return nil, err
		}
	}
	return func(w *host.Work) error {
		if err := w.RemoveErasedHolders(n.Guild, role); err != nil {
			return err
		}
		return w.ReportProblem(e, role, short)
	}, nil
}
