package tournament

import "cmp"

// A TieBreak is a figure that ranks players who are level on points.
type TieBreak string

// The tie-breaks, each a field of [Standing].
const (
	Buchholz        TieBreak = "buchholz"
	SonnebornBerger TieBreak = "sonneborn-berger"
)

// Of returns a row's figure.
func (t TieBreak) Of(s Standing) Points {
	if t == Buchholz {
		return s.Buchholz
	}
	return s.SonnebornBerger
}

// TieBreak returns what ranks one of two rows with equal points above the
// other, and false if nothing does, or if they have not equal points.
func (f Format) TieBreak(a, b Standing) (TieBreak, bool) {
	for _, t := range f.rules().tieBreaks {
		if a.Points == b.Points && t.Of(a) != t.Of(b) {
			return t, true
		}
	}
	return "", false
}

// compare is negative if a ranks above b.
func (f Format) compare(a, b Standing) int {
	if f.Eliminates() {
		return cmp.Compare(b.Reached, a.Reached)
	}
	if t, ok := f.TieBreak(a, b); ok {
		return cmp.Compare(t.Of(b), t.Of(a))
	}
	return cmp.Compare(b.Points, a.Points)
}

func (e Event) withTieBreaks(c *scorecard, cards scorecards) Standing {
	s, pairsByScore := c.Standing, e.rules().pairsByScore
	for _, r := range c.results {
		var strength Points
		switch opponent := cards[r.opponent]; {
		case pairsByScore && opponent == nil:
			strength = c.Points
		case pairsByScore:
			strength = opponent.Points + Draw*Points(e.Round()-opponent.lastRound)
		case opponent != nil:
			strength = opponent.Points
		}
		s.Buchholz += strength
		s.SonnebornBerger += strength * r.points / Win
	}
	if pairsByScore {
		s.Buchholz += c.Points * Points(e.Round()-c.paired)
	}
	return s
}
