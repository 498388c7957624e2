package discord

import (
	"cmp"
	"encoding/json"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// An InteractionType says what the member did.
type InteractionType int

// The types that our commands and buttons can cause.
const (
	Command      InteractionType = 2
	Click        InteractionType = 3
	Autocomplete InteractionType = 4
)

// An Interaction is one use of a command or a button.
type Interaction struct {
	ID             id.Interaction  `json:"id,string"`
	Application    id.Application  `json:"application_id,string"`
	Token          string          `json:"token"`
	Type           InteractionType `json:"type"`
	Data           InteractionData `json:"data"`
	Guild          id.Guild        `json:"guild_id,string"` // 0 in a DM, until FillInConversation.
	Channel        Channel         `json:"channel"`
	Member         Member          `json:"member"` // In a server.
	User           User            `json:"user"`   // In a DM.
	Context        int             `json:"context"`
	Installs       Installs        `json:"authorizing_integration_owners"`
	Locale         string          `json:"locale"`
	GuildLocale    string          `json:"guild_locale"`
	AppPermissions Permissions     `json:"app_permissions,string"`
	Clicked        Clicked         `json:"message"`

	// Discord does not send these. Package bot fills them in.
	ServersOnly bool `json:"-"` // People cannot add the app to their accounts.
	PrivateBot  bool `json:"-"` // Only its owner can add the bot to a server.
	BotAbsent   bool `json:"-"` // The gateway does not list the bot as a member of this server.
}

// Clicked is the message whose button was pressed.
type Clicked struct {
	ID          id.Message      `json:"id,string"`
	Flags       int             `json:"flags"`
	Components  json.RawMessage `json:"components"` // Decoded only on demand, as most clicks do not need them.
	Attachments []Attachment    `json:"attachments"`
}

// Private reports whether only the member sees it.
func (c Clicked) Private() bool { return c.Flags&EphemeralFlag != 0 }

// InteractionData names the command or button, and holds what came with it.
type InteractionData struct {
	Name     string   `json:"name"`
	Options  []Option `json:"options"`
	ButtonID string   `json:"custom_id"`
	Values   []string `json:"values"` // What was chosen from a menu.
	Target   string   `json:"target_id"`
	Resolved struct {
		Users       map[string]User          `json:"users"`
		Members     map[string]Member        `json:"members"`
		Attachments map[string]Attachment    `json:"attachments"`
		Messages    map[string]TargetMessage `json:"messages"`
	} `json:"resolved"`
}

// An Option is a value that the member gave, or a subcommand with its own.
type Option struct {
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value"`
	Focused bool            `json:"focused"`
	Options []Option        `json:"options"`
}

// A User is an account.
type User struct {
	ID         game.PlayerID `json:"id,string"`
	Username   string        `json:"username"`
	GlobalName string        `json:"global_name"`
	Bot        bool          `json:"bot"`
}

// A Member is a user in one server.
type Member struct {
	User        User        `json:"user"`
	Nickname    string      `json:"nick"`
	Roles       []id.Role   `json:"roles"`
	Permissions Permissions `json:"permissions,string"`
}

// DisplayName returns the name that the server sees.
func (m Member) DisplayName() string { return cmp.Or(m.Nickname, m.User.GlobalName, m.User.Username) }

// A Channel is where an interaction happened.
type Channel struct {
	ID     id.Channel `json:"id,string"`
	Type   int        `json:"type"`
	Parent id.Channel `json:"parent_id,string"` // A thread's channel, or a channel's category.

	Recipients []User `json:"recipients"` // Of a DM or group, if Discord names them.
}

// Discord's types of channel.
const (
	textChannel         = 0
	announcementChannel = 5
	announcementThread  = 10
	publicThread        = 11
	privateThread       = 12
)

// IsThread reports whether it is an announcement, public or private thread.
func (c Channel) IsThread() bool {
	return c.Type == announcementThread || c.Type == publicThread || c.Type == privateThread
}

// TakesThreads reports whether it is a text or announcement channel.
func (c Channel) TakesThreads() bool { return c.Type == textChannel || c.Type == announcementChannel }

// An Attachment is a file that has been uploaded.
type Attachment struct {
	ID      string `json:"id"`
	AltText string `json:"description"`
	Name    string `json:"filename"`
	Size    int64  `json:"size"`
	URL     string `json:"url"`
}
