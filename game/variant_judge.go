package game

import "errors"

// Judge is [Board.Judge] by the variant's rules. In [Misere] the verdict's line
// is the loser's. For [Ultimate], b holds the winners of the small boards.
func (v Variant) Judge(b Board) (Verdict, error) {
	verdict, err := b.Judge()
	if v == Misere {
		verdict = verdict.reversed()
	}
	return verdict, err
}

// Starters is [Board.Starters] by the variant's rules. It may also fail with
// [ErrUnreachable] or [ErrNoFinalBoard].
func (v Variant) Starters(b Board) ([]Mark, error) {
	if _, err := v.Result(b); err != nil && !errors.Is(err, ErrUnfinished) {
		return nil, err
	}
	if v == Vanishing && b.count(X) == keptMarks && b.count(O) == keptMarks {
		return []Mark{X, O}, nil // The number of marks no longer tells who moved last.
	}
	return b.Starters()
}
