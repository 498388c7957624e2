package tournament

import (
	"errors"
	"time"

	"tictactoe/game"
)

// maxDeciders is how many deciders a level knockout pairing plays before the
// higher seed goes through. A decider is two games with the sides swapped.
const maxDeciders = 3

// An OldTieBreak belongs to a pairing that was decided before the
// [ThirdEdition] existed, and keeps its result as it was. Such a pairing had one
// decider. If that was level, less thinking time won, and else the higher seed.
// No pairing gets one any more, whatever the edition of its event.
type OldTieBreak struct {
	Applies       bool
	First, Second time.Duration // Each player's thinking time in the decider; zero unless both games were hosted.
}

// WithDecider sets the variant of a knockout's deciders, in place of the usual
// one. Call it after [Event.Playing]. It fails with [ErrStarted] or [ErrDecider].
func (e Event) WithDecider(variant game.Variant) (Event, error) {
	switch {
	case len(e.Pairings) > 0:
		return e, ErrStarted
	case !e.Format.Eliminates():
		return e, ErrDecider
	}
	e.Decider = variant
	return e, nil
}

// usualDecider avoids the classic and misère games, which good players always draw.
func (e Event) usualDecider() game.Variant {
	switch {
	case !e.Format.Eliminates():
		return game.Classic // The zero value: it has no deciders.
	case e.Variant == game.Classic, e.Variant == game.Misere:
		return game.Vanishing
	}
	return e.Variant
}

// breakTie decides a knockout pairing whose first two games were level, if it has played enough.
func (e Event) breakTie(p Pairing) Outcome {
	deciders := maxDeciders
	if p.OldTieBreak.Applies {
		deciders = 1
	}
	for n := 1; n <= deciders; n++ {
		from, to := 2*n, 2*n+2 // The first two games come before the deciders.
		if len(p.Games) < to {
			return Outcome{}
		}
		if winner := p.leader(p.Games[from:to]); winner != game.Nobody {
			return p.wonBy(winner, ByDecider)
		}
	}
	if old := p.OldTieBreak; old.Applies && old.First != old.Second {
		return p.wonBy(p.leaderBy(int64(old.Second-old.First)), ByThinkingTime)
	}
	first, _ := e.Entrant(p.First)
	second, _ := e.Entrant(p.Second)
	return p.wonBy(p.leaderBy(int64(second.Seed-first.Seed)), BySeed)
}

func (e Event) checkDecider() error {
	if e.Decider != game.Classic && !e.Format.Eliminates() {
		return ErrDecider
	}
	return nil
}

func (e Event) checkOldTieBreak(p Pairing) error {
	if p.OldTieBreak.Applies && (e.Edition >= ThirdEdition || len(p.Games) < 4) {
		return errors.New("thinking time has no part in it")
	}
	return nil
}
