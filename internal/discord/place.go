package discord

import (
	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	inBotDM       = 1  // An interaction's context.
	privateThread = 12 // A channel's type.

	useExternalApps Permissions = 1 << 50
)

// Installs says whose installs of the app allow an interaction.
type Installs struct {
	Server given `json:"0"`
	Person given `json:"1"` // Not always the one who pressed.
}

// given is true for a key that is there, whatever its value.
type given bool

func (g *given) UnmarshalJSON([]byte) error {
	*g = true
	return nil
}

// Place tells the kinds of place apart. Neither a server's ID nor its install proves that the bot is in it.
func (i *Interaction) Place() model.Place {
	switch inServer := i.Guild.IsServer(); {
	case !inServer && i.Context == inBotDM:
		return model.BotDM
	case !inServer:
		return model.Conversation
	case i.BotAbsent, bool(i.Installs.Person && !i.Installs.Server):
		return model.ServerWithoutBot
	}
	return model.Server
}

// Settle fills in Guild and Member for a DM or group, which then reads like a server of its own.
func (i *Interaction) Settle() {
	if !i.Guild.IsServer() {
		i.Guild, i.Member.User = id.Conversation(i.Channel.ID), i.User
	}
}

// ForcedPrivate reports whether the server lets this member's own apps answer only in private.
func (i *Interaction) ForcedPrivate() bool {
	return i.Place() == model.ServerWithoutBot && !bool(i.Installs.Server) &&
		i.Member.Permissions.Missing(useExternalApps|i.Channel.ToPost()&^ViewChannel) != 0
}

// MayLackAccess reports whether the bot may be shut out of the channel, so that only tokens reach it.
func (i *Interaction) MayLackAccess() bool {
	return !i.Place().HasBot() || i.Channel.IsPrivateThread() || i.Channel.IsThread() && i.AppPermissions.Missing(ViewChannel) != 0
}

// IsPrivateThread reports a thread in which only its members can post. Nothing says whether the bot is one.
func (c Channel) IsPrivateThread() bool { return c.Type == privateThread }

// OutsideChat reports whether a user is known not to be in this DM or group.
// Discord need not name its people, and then nobody is.
func (i *Interaction) OutsideChat(user game.PlayerID) bool {
	namesOthers := false
	for _, recipient := range i.Channel.Recipients {
		if recipient.ID == user {
			return false
		}
		if recipient.ID != i.Member.User.ID {
			namesOthers = true
		}
	}
	return namesOthers
}
