package tournament

import "testing"

// missPairing has the first player of a pairing stay away, and returns the pairing as it ends.
func (r *run) missPairing(number int) Pairing {
	r.Helper()
	r.do(r.Delivered(number, noon).Choose(number, r.Pairings[number-1].Second, Ready))
	r.Event = r.Expire(noon.Add(AnswerWindow))
	return r.Pairings[number-1]
}

func TestANoShowCanRejoinUntilTheyHave(t *testing.T) {
	r := start(t, Swiss, 4, 2)
	missed := r.missPairing(1)
	equal(t, r.CanRejoin(missed), true)
	equal(t, r.InPlay(missed.First), false)

	r.do(r.Join(missed.First))
	equal(t, r.CanRejoin(missed), false)
	equal(t, r.InPlay(missed.First), true)
}

func TestRejoiningNeedsALaterRoundToPlayIn(t *testing.T) {
	for _, r := range []*run{start(t, Swiss, 4, 1), start(t, Knockout, 4, 0)} {
		missed := r.missPairing(1)
		equal(t, r.TakesLatecomers(), false)
		equal(t, r.CanRejoin(missed), false)
	}
}

func TestAPlayerWhoLeftOrWasRemovedIsNotAskedBack(t *testing.T) {
	r := start(t, Swiss, 6, 3)
	r.do(r.Leave(r.Pairings[0].First))
	equal(t, r.CanRejoin(r.Pairings[0]), false)

	missed := r.missPairing(2)
	r.do(r.Remove(missed.First))
	equal(t, r.CanRejoin(missed), false)
}

func TestAKnockoutsLoserIsOutOfPlay(t *testing.T) {
	r := start(t, Knockout, 4, 0)
	r.playRound(favourite)
	equal(t, []bool{r.InPlay(1), r.InPlay(4), r.InPlay(5)}, []bool{true, false, false})

	r.playRound(favourite)
	equal(t, r.InPlay(1), false)
}
