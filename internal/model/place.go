package model

// A Place is a kind of spot where people play. Each server and each
// conversation keeps its own record, under an [id.Guild].
type Place uint8

// The places.
const (
	Server           Place = iota // One that has the bot.
	ServerWithoutBot              // Reached through somebody's own install.
	Conversation                  // A DM or group between people.
	BotDM
)

// HasBot reports whether the bot can post there unasked, open threads and run
// events. Everywhere else it has only the tokens of interactions.
func (p Place) HasBot() bool { return p == Server }

// What is refused because of the place.
const (
	ErrPrivateAnswers Refusal = "private-answers"
	ErrOnlyComputer   Refusal = "only-computer"
	ErrNotInChat      Refusal = "not-in-chat"
)

// ParkedUntil is the NotBefore, in Unix milliseconds, of a post that waits for a way into its channel.
const ParkedUntil int64 = 1 << 52

// Parked reports whether the post waits for somebody's next press or command, or for the bot to be invited.
func (p Job) Parked() bool { return p.NotBefore.UnixMilli() == ParkedUntil }

// ShowsBoard reports whether the post is one that a token may carry.
func (p Job) ShowsBoard() bool { return p.Kind == PostBoard || p.Kind == PostChallenge }
