package rating

import "tictactoe/game"

// A Standing is what a player's matches in one variant add up to.
type Standing struct {
	Rating Rating
	Record game.Record
}

// Settle returns the standings of X and O after a decided match with this
// review. Earlier is the number of rated matches, in any variant, that the two
// have finished within [PairWindow]: from [PairLimit] on, only the records change.
func Settle(m game.Match, review []game.Step, x, o Standing, earlier int) (xAfter, oAfter Standing, rated bool) {
	rated = earlier < PairLimit
	after := func(s Standing, side game.Mark, opponent Rating) Standing {
		if s.Record = s.Record.AfterReview(m, side, review); rated {
			s.Rating = s.Rating.After(Result{opponent, scores[m.Outcome(side)]})
		}
		return s
	}
	return after(x, game.X, o.Rating), after(o, game.O, x.Rating), rated
}

var scores = map[game.Outcome]float64{game.Win: 1, game.Draw: 0.5, game.Loss: 0}
