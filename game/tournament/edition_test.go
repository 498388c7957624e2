package tournament

import (
	"testing"

	"tictactoe/game"
)

func second(t testing.TB, format Format, players, rounds int) *run {
	t.Helper()
	r := signUp(t, format, players, rounds)
	r.Edition = SecondEdition
	r.do(r.Start(nil))
	return r
}

// miss has a player not show up for a pairing, while the opponent does.
func (r *run) miss(player game.PlayerID) (number int) {
	r.Helper()
	p, _ := r.OpenPairing(player)
	r.do(r.Delivered(p.Number, noon).Choose(p.Number, p.Opponent(player), Ready))
	r.Event = r.Expire(timeUp)
	return p.Number
}

func (r *run) ruleFor(player game.PlayerID, number int) {
	r.Helper()
	decision := FirstWins
	if r.Pairings[number-1].Second == player {
		decision = SecondWins
	}
	r.do(r.Rule(ruling(number, decision)))
}

func (r *run) medals() (players []game.PlayerID) {
	for _, s := range r.Standings() {
		if r.Medal(s) {
			players = append(players, s.Player)
		}
	}
	return players
}

func TestGamesElsewhereSwapSides(t *testing.T) {
	r := second(t, Knockout, 2, 0)
	for _, x := range []game.PlayerID{2, 1} { // Either may begin the pairing, and its decider.
		r.do(r.Record(Game{X: x, O: 3 - x}))
		r.refuses(ErrSameSides)(r.Record(Game{X: x, O: 3 - x}))
		r.refuses(ErrSameSides)(r.Report(Game{X: x, O: 3 - x, EnteredBy: 1}, noon))
		r.do(r.Record(Game{X: 3 - x, O: x}))
	}
	equal(t, r.Check(), nil)

	old := start(t, Swiss, 2, 0)
	old.Edition = FirstEdition
	old.do(old.Record(Game{X: 1, O: 2}))
	old.do(old.Record(Game{X: 1, O: 2}))
	old.Edition = SecondEdition
	equal(t, old.Check().Error(), "pairing 1: game 2: the players must swap sides for this game")
}

func TestRemovalHoldsUntilAnOrganizerAdds(t *testing.T) {
	noShow := second(t, Swiss, 4, 3)
	noShow.miss(4)
	for _, r := range []*run{signUp(t, Swiss, 4, 3), start(t, RoundRobin, 4, 0), second(t, Swiss, 4, 3), noShow} {
		r.refuses(ErrNotEntered)(r.Remove(9))
		r.do(r.Remove(4))
		r.refuses(ErrNotEntered)(r.Remove(4))
		r.refuses(ErrRemoved)(r.Join(4))
		r.do(r.Add(4))
		r.do(r.Leave(4))
		r.do(r.Join(4))
	}
}

func TestARemovedPlayerGoesThroughOnlyOnceAdded(t *testing.T) {
	r := second(t, Knockout, 4, 0)
	r.do(r.Remove(4))
	unasked := *r
	unasked.ruleFor(4, 1)
	equal(t, unasked.standing(4).Withdrawn, true)

	r.do(r.Add(4))
	r.ruleFor(4, 1)
	equal(t, r.standing(4).Withdrawn, false)
}

func TestANoShowWhoIsRuledTheWinnerIsNoLongerWithdrawn(t *testing.T) {
	for _, format := range []Format{Swiss, RoundRobin, Knockout} {
		r := second(t, format, 4, 0)
		r.ruleFor(4, r.miss(4))
		r.playRound(favourite)
		_, playing := r.OpenPairing(4)
		equal(t, playing, true)
		equal(t, r.Check(), nil)
	}
}

func TestARulingLeavesOtherWithdrawalsAlone(t *testing.T) {
	old := start(t, Swiss, 6, 3)
	old.Edition = FirstEdition
	old.ruleFor(4, old.miss(4))
	equal(t, old.standing(4).Withdrawn, true)

	r := second(t, Swiss, 6, 3)
	r.do(r.Leave(4))
	r.ruleFor(4, 1)
	equal(t, r.standing(4).Withdrawn, true)

	missed := r.miss(5)
	r.do(r.Remove(5))
	r.ruleFor(5, missed)
	equal(t, r.standing(5).Withdrawn, true)
}

func TestARulingResumesASwissThatRanOutOfPlayers(t *testing.T) {
	r := second(t, Swiss, 3, 3)
	r.Event = r.Delivered(1, noon).Expire(timeUp)
	equal(t, r.Stage, Finished)
	r.ruleFor(2, 1)
	equal(t, r.round(2), "2-3")
	equal(t, r.Check(), nil)
}

func TestNobodyComesBackOnceTheLastRoundIsPaired(t *testing.T) {
	r := second(t, Swiss, 4, 1)
	r.miss(4)
	r.refuses(ErrEntryClosed)(r.Join(4))
}

func TestLeavingARoundRobinBeforeHalfWayCountsForNobody(t *testing.T) {
	for _, c := range []struct {
		edition Edition
		played  int // Of 4.
		ranks   string
		points  Points // Of player 2, who wins against all but player 1.
	}{
		{SecondEdition, 1, "1:2 2:3 3:4 4:5 0:1", 3 * Win},
		{SecondEdition, 2, "1:2 2:1 3:3 3:4 5:5", 3 * Win},
		{FirstEdition, 1, "1:2 2:3 3:4 4:1 5:5", 3 * Win},
	} {
		r := start(t, RoundRobin, 5, 0)
		r.Edition = c.edition
		for r.standing(1).Wins < c.played {
			r.playRound(favourite)
		}
		r.do(r.Leave(1))
		for !r.Over() {
			r.playRound(favourite)
		}
		equal(t, r.ranks(), c.ranks)
		equal(t, r.standing(2).Points, c.points)
		if r.standing(1).Rank == 0 {
			equal(t, r.standing(5).Points, 0) // Not even the forfeit counts.
			equal(t, r.medals(), []game.PlayerID{2, 3, 4})
		}
	}
}

func TestByesAloneEarnNoMedal(t *testing.T) {
	for _, format := range []Format{Swiss, Knockout} {
		r := second(t, format, 3, 0)
		r.Event = r.Delivered(1, noon).Delivered(2, noon).Expire(timeUp)
		equal(t, r.Stage, Finished)
		equal(t, r.medals(), nil)
		r.Edition = FirstEdition
		equal(t, len(r.medals()), 1)
	}
}

func TestWhoeverNeverPlayedEarnsNoSeasonPoints(t *testing.T) {
	r := start(t, Swiss, 7, 1) // 1 meets 4, 2 meets 5, 3 meets 6, and 7 has the bye.
	r.host(1, 1)
	r.do(r.Leave(4))
	r.miss(5)
	r.ruleFor(3, 3)
	for player, scores := range map[game.PlayerID]bool{1: true, 4: true, 2: false, 5: false, 3: true, 6: true, 7: false} {
		if points := seasonPoints(r.standing(player), sortedRanks(r.Standings())); (points > 0) != scores {
			t.Errorf("player %d has %d season points", player, points)
		}
	}
}
