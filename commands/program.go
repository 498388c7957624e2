package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"tictactoe/internal/calendar"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

var repeats = []model.Repeat{model.Daily, model.Weekly}

// readProgram adds to a plan when it takes place, and what it is played for.
func (r *request) readProgram(plan *host.Plan) (err error) {
	p := &plan.Schedule
	p.Repeat, p.Season, p.Role = value[model.Repeat](r, "repeat"), r.line("season"), value[id.Role](r, "role")
	switch {
	case p.Repeat != "" && !slices.Contains(repeats, p.Repeat):
		return model.ErrBadOption
	case r.text("starts") != "":
		p.Starts, err = r.starts()
	case p.Repeat != "":
		return model.ErrRepeatNeedsStart
	}
	if !p.Starts.IsZero() && !r.mayListEvents() {
		plan.ForListing = model.CannotList
	}
	if err == nil && p.Role != "" {
		plan.ForRole, err = r.checkRole(p.Role)
	}
	return err
}

// mayListEvents goes by the bot's roles, as a channel's overwrites do not bind the
// server's Events list. In doubt it says yes, and Discord's refusal tells later.
func (r *request) mayListEvents() bool {
	source, ok := r.discord.(roleSource)
	if !ok || r.need(discord.CreateEvents) == nil {
		return true
	}
	roles, err := source.Hierarchy(r.ctx, r.Guild)
	return err != nil || roles.Permissions(roles.Bot).Missing(discord.CreateEvents) == 0
}

func (r *request) starts() (time.Time, error) {
	settings, err := r.settings()
	if err != nil {
		return time.Time{}, err
	}
	var place *time.Location
	if settings.Zone != "" {
		place = settings.Zone.Location()
	}
	start, err := calendar.ParseStart(r.line("starts"), r.host.Now(), place)
	if err != nil {
		return start, err
	}
	return start, r.need(discord.ForEverything) // Nobody will be there to be told at the start.
}

// A roleSource is a [Discord] that can also look up a server's roles. A method
// added to that released interface would break whatever implements it.
type roleSource interface {
	Hierarchy(ctx context.Context, guild id.Guild) (discord.Hierarchy, error)
}

func (r *request) hierarchy() (discord.Hierarchy, error) {
	source, ok := r.discord.(roleSource)
	if !ok {
		return discord.Hierarchy{}, model.ErrRoleUnchecked
	}
	roles, err := source.Hierarchy(r.ctx, r.Guild)
	if err != nil {
		return roles, errors.Join(model.ErrRoleUnchecked, err)
	}
	return roles, nil
}

// checkRole refuses a role that the organizer may not offer, and returns what keeps the bot from giving it.
func (r *request) checkRole(role id.Role) (model.PermissionProblem, error) {
	roles, err := r.hierarchy()
	if err != nil {
		return 0, err
	}
	switch short := roles.PermissionProblem(role); {
	case short == model.RoleGone:
		return 0, model.ErrBadOption
	case short == model.RoleUnfit:
		return 0, model.ErrRoleUnfit
	case !roles.Manages(r.Member, role):
		return 0, model.ErrRoleNotYours
	default:
		return short, nil
	}
}

// withPermissionProblems follows an answer with what the organizer will have to do without.
func (r *request) withPermissionProblems(answer reply, e model.Event, told []model.PermissionProblem) reply {
	if len(told) > 0 {
		answer.aside = new(r.private().PermissionProblems(e, told, r.invitation(discord.InviteLinkWithExtras)))
	}
	return answer
}
