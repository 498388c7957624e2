package host

import (
	"tictactoe/game"
	"tictactoe/game/rating"
	"tictactoe/internal/model"
)

// save stores a changed match. Every ending passes through here, so records,
// ratings and the tournament change in the transaction that ends the game.
func (w *Work) save(m *model.Match) error {
	if err := w.saveScored(m); err != nil || !m.Decided() || m.Event == 0 {
		return err
	}
	return w.recordHosted(*m)
}

func (w *Work) saveScored(m *model.Match) error {
	if m.Over() {
		m.Ended = w.now
	}
	if m.Decided() && betweenPeople(*m) {
		if err := w.score(m); err != nil {
			return err
		}
	}
	return w.SaveMatch(m)
}

var scores = map[game.Outcome]float64{game.Win: 1, game.Draw: 0.5, game.Loss: 0}

func (w *Work) score(m *model.Match) error {
	x, err := w.Member(w.guild, m.X)
	if err != nil {
		return err
	}
	o, err := w.Member(w.guild, m.O)
	if err != nil {
		return err
	}
	rated, err := w.RatedBetween(w.guild, m.X, m.O, w.now.Add(-rating.PairWindow))
	if err != nil {
		return err
	}

	x.Record, o.Record = x.Record.After(m.Match, game.X), o.Record.After(m.Match, game.O)
	if rated < rating.PairLimit {
		xAfter := x.Rating.After(rating.Result{Opponent: o.Rating, Score: scores[m.Outcome(game.X)]})
		oAfter := o.Rating.After(rating.Result{Opponent: x.Rating, Score: scores[m.Outcome(game.O)]})
		m.XRating, m.ORating = ratingChange(x.Rating, xAfter), ratingChange(o.Rating, oAfter)
		x.Rating, o.Rating = xAfter, oAfter
	}
	if err := w.SaveMember(w.guild, x); err != nil {
		return err
	}
	return w.SaveMember(w.guild, o)
}

func ratingChange(before, after rating.Rating) model.RatingChange {
	return model.RatingChange{Before: before.Value, After: after.Value, Provisional: after.Provisional()}
}

// abort ends without a result the server's live matches that the test picks.
func (w *Work) abort(picked func(model.Match) bool) ([]model.Match, error) {
	live, err := w.LiveMatches(w.guild)
	if err != nil {
		return nil, err
	}
	var aborted []model.Match
	for _, m := range live {
		if picked(m) {
			m.Match = m.Abort()
			if err := w.save(&m); err != nil {
				return nil, err
			}
			aborted = append(aborted, m)
		}
	}
	return aborted, nil
}
