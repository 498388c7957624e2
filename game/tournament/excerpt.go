package tournament

// IsExcerpt reports whether some of the event's pairings were left out, to save
// loading a long event in order to change a little of it.
//
// An excerpt must hold the last pairing and the pairings to be changed, with
// their rulings. It needs the whole roster; in a format without one, the last
// entrant and the players concerned are enough. An excerpt has no standings or
// bracket, takes no ruling in a format with rounds, and never pairs a round: when
// its last open pairing closes, call [Event.Expire] on the whole event.
//
// An excerpt of an arena must also hold every open pairing. It can then do all
// that the whole can, but take a ruling.
func (e Event) IsExcerpt() bool { return len(e.Pairings) < last(e.Pairings).Number }

// mustBeWhole stops what would give a wrong answer for an excerpt.
func (e Event) mustBeWhole() {
	if e.IsExcerpt() {
		panic("tournament: this needs the whole event")
	}
}
