package sheet

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// A Preview is what a sheet would do, for its sender to approve.
type Preview struct {
	Sheet
	Comparison
	ID         id.Interaction // For its buttons.
	Event      model.Event    // If it would be a new one, its ID is 0, and it may have no name.
	NewGuests  []string
	Lookalikes []Lookalike

	Round *Round // For a tournament, this stands in for all the rest.
}
