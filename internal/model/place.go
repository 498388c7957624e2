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
