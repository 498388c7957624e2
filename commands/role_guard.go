package commands

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// guardingRole is for commands by which an organizer can settle a tournament.
// Unless they could give its role themselves, they may not change who gets it.
func guardingRole(run func(*request) (reply, error)) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		role, err := r.host.Events.RoleAtStake(r.ctx, r.call(), r.event())
		if err != nil {
			return reply{}, err
		}
		if role != "" {
			r.roleRefusal = r.mayMove(role)
		}
		return run(r)
	}
}

func (r *request) mayMove(role id.Role) error {
	roles, err := r.hierarchy()
	if err != nil {
		return err
	}
	if roles.PermissionProblem(role) != model.RoleGone && !roles.Manages(r.Member, role) {
		return model.ErrRoleWouldMove
	}
	return nil
}
