package discord

import (
	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	inBotDM = 1 // An interaction's context.

	useExternalApps Permissions = 1 << 50
)

// Installs says whose installs of the app allow an interaction.
type Installs struct {
	Server present `json:"0"`
	Person present `json:"1"` // Not always the one who pressed.
}

// present is true for a JSON key that is there, whatever its value.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

// Place returns the kind of place where the interaction happened. The bot may be
// absent from a server even though its commands are installed there.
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

// FillInConversation fills in Guild and Member for a DM or group, which then reads like a server of its own.
func (i *Interaction) FillInConversation() {
	if !i.Guild.IsServer() {
		i.Guild = id.Conversation(i.Channel.ID)
		i.Member.User = i.User
	}
}

// ForcedPrivate reports whether the server lets this member's own apps answer only in private.
func (i *Interaction) ForcedPrivate() bool {
	if i.Place() != model.ServerWithoutBot || i.Installs.Server {
		return false
	}
	needed := (useExternalApps | i.Channel.ToPost()) &^ ViewChannel
	return i.Member.Permissions.Missing(needed) != 0
}

// MayLackAccess reports whether the bot may be shut out of the channel. It can
// then write there only with an interaction's token.
func (i *Interaction) MayLackAccess() bool {
	if !i.Place().HasBot() || i.Channel.IsPrivateThread() {
		return true
	}
	return i.Channel.IsThread() && i.AppPermissions.Missing(ViewChannel) != 0
}

// IsPrivateThread reports whether only the thread's members can post in it.
// Discord does not say whether the bot is one of them.
func (c Channel) IsPrivateThread() bool { return c.Type == privateThread }

// OutsideChat reports whether a user is known not to be in this DM or group.
// If Discord does not name the chat's people, it reports false.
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
