package commands

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// guardingRole wraps a command that can change who wins a tournament. An organizer
// who could not give the prize role themselves may not change who gets it, nor use the
// command while they play for it. The host is handed the refusal for those cases.
func guardingRole(run func(*request) (reply, error)) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		role, err := r.host.Events.RoleAtStake(r.ctx, r.call(), r.event())
		if err != nil {
			return reply{}, err
		}
		if role != "" {
			r.roleRefusal = r.checkMayGive(role)
		}
		return run(r)
	}
}

func (r *request) checkMayGive(role id.Role) error {
	roles, err := r.hierarchy()
	if err != nil {
		return err
	}
	if roles.PermissionProblem(role) != model.RoleGone && !roles.Manages(r.Member, role) {
		return model.ErrRoleWouldMove
	}
	return nil
}
