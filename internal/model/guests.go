package model

// What is refused about guests in a tournament, their results, and playoffs.
const (
	ErrWhomToAdd      Refusal = "whom-to-add"
	ErrWhomToRemove   Refusal = "whom-to-remove"
	ErrOrganizersOnly Refusal = "organizers-only"
	ErrResultChanged  Refusal = "result-changed"
	ErrPlayoffBusy    Refusal = "playoff-busy"
)

// SameNamesError refuses a list of guests. It holds the names that an event would have twice.
type SameNamesError struct{ Names []string }

func (SameNamesError) Error() string { return "two players would have the same name" }

// TooManyGuestsError refuses a list of guests for which an event has no room.
type TooManyGuestsError struct{ MaxPlayers int }

func (TooManyGuestsError) Error() string { return "the event has no room for these guests" }
