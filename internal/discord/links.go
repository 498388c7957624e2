package discord

import (
	"fmt"

	"tictactoe/internal/id"
)

const authorize = "https://discord.com/oauth2/authorize?client_id="

// InviteLink adds the bot to a server.
func InviteLink(app id.Application) string { return invite(app, ForEverything) }

// InviteLinkWithExtras also asks for Manage Roles and Create Events.
func InviteLinkWithExtras(app id.Application) string { return invite(app, ForExtras) }

func invite(app id.Application, wanted Permissions) string {
	return fmt.Sprintf("%s%d&scope=bot+applications.commands&permissions=%d", authorize, app, wanted)
}

// InstallLink adds the app to a person's own account.
func InstallLink(app id.Application) string {
	return fmt.Sprintf("%s%d&scope=applications.commands&integration_type=1", authorize, app)
}
