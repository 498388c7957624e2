package store

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// PermissionProblem returns what a server was last told about a role, or with none about its Events list. It is 0 if all is well.
func (tx *Tx) PermissionProblem(guild id.Guild, role id.Role) (model.PermissionProblem, error) {
	return queryOrZero(tx, oneField[model.PermissionProblem],
		"SELECT cause FROM permission_problems WHERE guild_id = $1 AND role_id = $2", guild, role)
}

// SavePermissionProblem stores what a server has been told.
func (tx *Tx) SavePermissionProblem(guild id.Guild, role id.Role, problem model.PermissionProblem) error {
	return tx.exec(`INSERT INTO permission_problems (guild_id, role_id, cause) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id, role_id) DO UPDATE SET cause = $3`, guild, role, problem)
}
