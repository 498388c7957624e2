package tournament

import (
	"math/rand/v2"
	"testing"

	"tictactoe/game"
)

// startOnPaper starts an event of guests alone.
func startOnPaper(t testing.TB, format Format, guests, rounds int) *run {
	t.Helper()
	r := signUp(t, format, 0, rounds)
	for guest := range game.PlayerID(guests) {
		r.do(r.AddGuests(guest + 1))
	}
	r.do(r.Start(nil))
	return r
}

func said(pairing int, d Decision) Result {
	return Result{Pairing: pairing, Decision: d, By: organizer, At: noon, Reason: "a slip"}
}

func (r *run) settleRound(d Decision) {
	r.Helper()
	for _, p := range r.RoundPairings(r.Round()) {
		if p.Open() {
			r.do(r.Settle(said(p.Number, d)))
		}
	}
}

func TestGuestsAreSeededAfterMembersAndPlayOnPaper(t *testing.T) {
	r := signUp(t, Swiss, 0, 0)
	r.do(r.AddGuests(4))
	for _, member := range []game.PlayerID{3, 2, 1} {
		r.do(r.Join(member))
	}
	r.refuses(ErrEntered)(r.AddGuests(5, 4))
	r.do(r.Start(map[game.PlayerID]float64{1: 900, 2: 800, 3: 700, 4: 2000}))
	equal(t, r.round(1), "1-3 4-2")
	equal(t, []Phase{r.Pairings[0].Phase, r.Pairings[1].Phase}, []Phase{Posting, OnPaper})

	r.refuses(ErrOnPaper)(r.Choose(2, 2, Ready))
	equal(t, r.Delivered(2, noon).Undeliverable(2).Expire(noon.Add(game.Day)), r.Event)
}

func TestAPaperResultScoresAsAPairingOfTwoGamesDoes(t *testing.T) {
	for decision, want := range map[Decision]Outcome{
		FirstWins:    {First: Win, Winner: 1, Basis: ByGames},
		SecondWins:   {Second: Win, Winner: 3, Basis: ByGames},
		Drawn:        {First: Draw, Second: Draw, Basis: ByGames},
		FirstAbsent:  {Second: Win, Winner: 3, Basis: ByForfeit},
		SecondAbsent: {First: Win, Winner: 1, Basis: ByForfeit},
		BothAbsent:   {Basis: ByDoubleForfeit},
	} {
		r := startOnPaper(t, Swiss, 4, 0)
		r.do(r.Settle(said(1, decision)))
		equal(t, r.Outcome(1), want)
		equal(t, r.Decision(1), decision)
		equal(t, len(r.Rulings), 0)
		equal(t, r.InPlay(1) && r.InPlay(3), true)
		r.refuses(ErrSameResult)(r.Settle(said(1, decision)))
	}
}

func TestABoardDecidesOverTheNamedWinner(t *testing.T) {
	board, err := game.ParseBoard("XXX/OOE/EEE")
	equal(t, err, nil)
	r := startOnPaper(t, Swiss, 4, 0)
	result := said(1, FirstWins)
	result.Board, result.X = &board, 3
	r.do(r.Settle(result))
	equal(t, r.Outcome(1).Winner, 3)
	equal(t, r.Pairings[0].Games[0].WinnerOnly(), false)
}

func TestACorrectionInAKnockoutChangesWhoGoesOn(t *testing.T) {
	r := startOnPaper(t, Knockout, 4, 0)
	r.refuses(ErrNeedsWinner)(r.Settle(said(1, Drawn)))
	r.settleRound(FirstWins)
	r.do(r.Settle(said(1, FirstAbsent)))
	equal(t, r.Pairings[2].Phase, Replaced)
	equal(t, r.Pairings[3].Has(4), true)
	r.settleRound(FirstWins)
	r.refuses(ErrPlayedOn)(r.Settle(said(1, FirstWins)))
	equal(t, r.Check(), nil)
}

func TestCorrectionsComeBeforeTheNextRoundIsPaired(t *testing.T) {
	r := startOnPaper(t, Swiss, 4, 0)
	r.do(r.Settle(said(1, FirstWins)))
	r.do(r.SettleAll([]Result{said(2, FirstWins), said(1, SecondWins)}))
	top := r.RoundPairings(2)[0]
	equal(t, top.Has(3) && top.Has(4), true)
}

func TestFinishingEarlyRanksOnTheFinishedRounds(t *testing.T) {
	for _, format := range []Format{Swiss, RoundRobin} {
		r := startOnPaper(t, format, 7, 0)
		r.refuses(ErrNoRoundPlayed)(r.Finish())
		r.settleRound(FirstWins)
		oneRound := r.Event
		oneRound.Pairings = r.RoundPairings(1)

		open, _ := r.OpenPairing(2)
		r.do(r.Settle(said(open.Number, SecondWins)))
		r.do(r.Finish())
		equal(t, r.Standings(), oneRound.Standings())
		r.refuses(ErrDropped)(r.Settle(said(open.Number, Drawn)))
		equal(t, r.Check(), nil)

		r.Pairings[len(r.Pairings)-2].Phase = Closed
		equal(t, r.Check() != nil, true)
	}
	r := startOnPaper(t, Knockout, 4, 0)
	r.refuses(ErrNeedsFinal)(r.Finish())
}

func TestARulingDoesNotResumeAnEventThatWasFinishedEarly(t *testing.T) {
	r := start(t, Swiss, 8, 0)
	r.Event = r.Delivered(1, noon).Expire(noon.Add(AnswerWindow))
	r.playRound(favourite)
	r.do(r.Finish())
	r.do(r.Rule(ruling(1, FirstWins)))
	equal(t, r.Stage, Finished)
	equal(t, r.Round(), 2)
}

func TestRandomPaperEventsPassTheCheckAndShareTheStarts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 25))
	decisions := []Decision{FirstWins, SecondWins, FirstAbsent, SecondAbsent, BothAbsent, Drawn}
	for range 60 {
		format := []Format{Swiss, RoundRobin, Knockout}[random.IntN(3)]
		r := startOnPaper(t, format, 2+random.IntN(15), 0)
		for !r.Over() {
			// Many of these are refused, which must change nothing.
			r.Event, _ = r.Settle(said(1+random.IntN(len(r.Pairings)), decisions[random.IntN(len(decisions))]))
			if random.IntN(300) == 0 {
				r.Event, _ = r.Finish()
			}
			if open, ok := r.OpenPairing(game.PlayerID(1 + random.IntN(len(r.Entrants)))); ok {
				r.do(r.Settle(said(open.Number, decisions[random.IntN(len(decisions)-1)])))
			}
		}
		equal(t, r.Check(), nil)
	}

	r := startOnPaper(t, Swiss, 32, 6)
	starts := map[game.PlayerID]int{}
	for !r.Over() {
		for _, p := range r.RoundPairings(r.Round()) {
			starts[p.First]++
			r.do(r.Settle(said(p.Number, p.WinFor(favourite(p)))))
		}
	}
	for _, en := range r.Entrants {
		if n := starts[en.Player]; n < 2 || n > 4 {
			t.Errorf("player %d started %d of 6 games", en.Player, n)
		}
	}
}
