package rating

import (
	"time"

	"tictactoe/game"
)

// A pair of players has at most PairLimit rated games in any PairWindow, so
// that two friends cannot trade wins for rating points.
const (
	PairLimit  = 10
	PairWindow = 24 * time.Hour
)

// A Standing is what a player's matches in one variant add up to.
type Standing struct {
	Rating    Rating    // As their last rated game left it.
	LastRated time.Time // When that game ended. It is zero before the first.
	Record    game.Record
}

// RatingAt returns the rating, with its deviation grown by the time since the last rated game.
func (s Standing) RatingAt(now time.Time) Rating {
	if s.LastRated.IsZero() {
		return s.Rating
	}
	return s.Rating.AfterBreak(now.Sub(s.LastRated))
}

// Settle returns the standings of X and O after a match that was decided now, with
// this review. Earlier is the number of rated matches, in any variant, that the two
// have finished within [PairWindow]: from [PairLimit] on, only the records change.
func Settle(m game.Match, review []game.Step, x, o Standing, earlier int, now time.Time) (xAfter, oAfter Standing, rated bool) {
	rated = earlier < PairLimit
	after := func(s Standing, side game.Mark, opponent Standing) Standing {
		s.Record = s.Record.WithOutcome(m.Outcome(side)).WithReview(side, review)
		if rated {
			s.Rating = s.RatingAt(now).After(Result{opponent.RatingAt(now), scores[m.Outcome(side)]})
			s.LastRated = now
		}
		return s
	}
	return after(x, game.X, o), after(o, game.O, x), rated
}

var scores = map[game.Outcome]float64{game.Win: 1, game.Draw: 0.5, game.Loss: 0}
