package commands

import (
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

// readSchedule adds to a plan when it takes place, and what it is played for.
func (r *request) readSchedule(plan *host.Plan) error {
	s := &plan.Schedule
	s.Repeat = value[model.Repeat](r, "repeat")
	s.Season = r.cleanText("season")
	s.Role = value[id.Role](r, "role")
	if s.Repeat != "" && !slices.Contains(repeats, s.Repeat) {
		return model.ErrBadOption
	}
	hasStart := r.text("starts") != ""
	if s.Repeat != "" && !hasStart {
		return model.ErrRepeatNeedsStart
	}
	if hasStart {
		starts, err := r.starts()
		if err != nil {
			return err
		}
		s.Starts = starts
		if !r.mayListEvents() {
			plan.ForListing = model.CannotList
		}
	}
	if s.Role == "" {
		return nil
	}
	problem, err := r.checkRole(s.Role)
	plan.ForRole = problem
	return err
}

// mayListEvents reports whether the bot may add to the server's Events list. That
// depends on its roles, not on this channel's overwrites. If the roles cannot be
// read it reports true, and the organizer hears later if Discord refuses.
func (r *request) mayListEvents() bool {
	if r.need(discord.CreateEvents) == nil {
		return true
	}
	roles, err := r.discord.Hierarchy(r.ctx, r.Guild)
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
	start, err := calendar.ParseStart(r.cleanText("starts"), r.host.Now(), place)
	if err != nil {
		return start, err
	}
	// Permissions are checked now, as the organizer may not be there when it starts.
	return start, r.need(discord.ForEverything)
}

func (r *request) hierarchy() (discord.Hierarchy, error) {
	roles, err := r.discord.Hierarchy(r.ctx, r.Guild)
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
	problem := roles.PermissionProblem(role)
	switch {
	case problem == model.RoleGone:
		return 0, model.ErrBadOption
	case problem == model.RoleUnfit:
		return 0, model.ErrRoleUnfit
	case !roles.Manages(r.Member, role):
		return 0, model.ErrRoleNotYours
	}
	return problem, nil
}
