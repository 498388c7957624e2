package rating

import "time"

// So that two friends cannot farm each other, a pair has at most PairLimit
// rated games in any PairWindow.
const (
	PairLimit  = 10
	PairWindow = 24 * time.Hour
)
