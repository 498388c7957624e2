package sheet

import "tictactoe/internal/id"

// A Preview is what a sheet would do, for its sender to approve.
type Preview struct {
	Sheet
	Comparison
	ID        id.Interaction // For its Post button.
	Event     string         // Empty if the event is new and was given no name.
	NewEvent  bool
	NewGuests []string
}
