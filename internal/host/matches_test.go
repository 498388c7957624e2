package host

import (
	"slices"
	"testing"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func TestAWinIsRatedWithTheLastMove(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.winAsX(c.challenge(ann, Challenge{Opponent: person(ben)}))
		if m.Player(m.Winner) != ann || m.XRating.After <= m.XRating.Before || m.ORating.After >= m.ORating.Before {
			c.t.Errorf("got %+v, want a rated win for Ann", m)
		}
		if wins, losses := c.stats(ann).Record.Wins, c.stats(ben).Record.Losses; wins != 1 || losses != 1 {
			c.t.Errorf("Ann has %d wins and Ben %d losses, want one each", wins, losses)
		}
	})
}

func TestARepeatedCallDoesNothingEvenIfItWasRefused(t *testing.T) {
	inClub(t, func(c *club) {
		ctx := c.t.Context()
		m := c.challenge(ann, Challenge{Opponent: person(ben)})
		early := c.by(ben)
		_, err := c.Matches.Play(ctx, early, BoardRef{}, game.B2.Index())
		c.refused(err, model.ErrCallingChallenger)
		onTime := c.by(ann)
		_, err = c.Matches.Play(ctx, onTime, BoardRef{}, game.A1.Index())
		c.check(err)

		for _, call := range []Call{early, onTime} {
			_, err = c.Matches.Play(ctx, call, BoardRef{}, game.B2.Index())
			c.refused(err, ErrRepeated)
		}
		if moves := c.stored(m.ID).Moves; len(moves) != 1 {
			c.t.Errorf("got the moves %v, want only Ann's", moves)
		}
	})
}

func TestAClickOnAnOldBoardPlaysNothing(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.play(c.challenge(ann, Challenge{Opponent: person(ben)}), game.A1, game.B2)
		_, err := c.Matches.Play(c.t.Context(), c.by(ann), BoardRef{Match: m.ID, Moves: 0}, game.C3.Index())
		c.refused(err, model.ErrMovedAlready)
		_, err = c.Matches.Play(c.t.Context(), c.by(ann), BoardRef{Match: m.ID, Moves: 1}, game.C3.Index())
		c.refused(err, model.ErrOutdated)
		if moves := c.stored(m.ID).Moves; len(moves) != 2 {
			c.t.Errorf("got the moves %v, want two", moves)
		}
	})
}

func TestAChannelHoldsOneGameBetweenPeopleBesideThoseAgainstTheComputer(t *testing.T) {
	inClub(t, func(c *club) {
		shared := c.challenge(ann, Challenge{Opponent: person(ben)})
		_, err := c.Matches.Challenge(c.t.Context(), c.by(cat), Challenge{Clock: shared.Clock})
		c.refused(err, model.ErrBusy)
		alone := c.challenge(cat, Challenge{Opponent: person(machine), Level: game.Perfect})

		for player, want := range map[game.PlayerID]id.Match{ann: shared.ID, ben: shared.ID, cat: alone.ID, organizer: shared.ID} {
			m, err := c.Matches.Current(c.t.Context(), c.by(player))
			c.check(err)
			if m.ID != want {
				c.t.Errorf("a command of player %d means match %d, want %d", player, m.ID, want)
			}
		}
	})
}

func TestAButtonResignsOnlyOnceConfirmed(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.play(c.challenge(ann, Challenge{Opponent: person(ben)}), game.A1, game.B2)
		_, err := c.Matches.Resign(c.t.Context(), c.by(ann), BoardRef{Match: m.ID, Moves: 2})
		c.refused(err, ErrUnconfirmed)

		c.play(m, game.C3) // The game has gone on.
		_, err = c.Matches.ConfirmResignation(c.t.Context(), c.by(ann), m.ID)
		c.check(err)
		if m := c.stored(m.ID); m.Ending != game.Resigned || m.Player(m.Winner) != ben {
			c.t.Errorf("got %+v, want Ben to win by resignation", m)
		}
	})
}

func TestAMatchHasOneRematch(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.winAsX(c.challenge(ann, Challenge{Opponent: person(ben)}))
		rematch, err := c.Matches.Rematch(c.t.Context(), c.by(ben), m.ID)
		c.check(err)
		if rematch.X != ben || rematch.O != ann {
			c.t.Errorf("got X %d and O %d, want the sides swapped", rematch.X, rematch.O)
		}
		_, err = c.Matches.Rematch(c.t.Context(), c.by(ann), m.ID)
		c.refused(err, model.ErrRematched)
	})
}

func TestASeriesPostsItsNextGame(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.winAsX(c.challenge(ann, Challenge{Opponent: person(ben), BestOf: 3}))
		next, err := c.Matches.Current(c.t.Context(), c.by(ann))
		c.check(err)
		if next.RematchOf != m.ID || next.X != ben {
			c.t.Errorf("got %+v, want the second game with Ben as X", next)
		}
		if sent := c.sendJobs(); !slices.Equal(sent, []model.JobKind{model.PostChallenge}) {
			c.t.Errorf("sent %v, want the new board", sent)
		}
	})
}

func TestAnotherServerCannotFindAMatch(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.challenge(ann, Challenge{})
		_, err := c.Matches.Find(c.t.Context(), clubID+1, m.ID)
		c.refused(err, model.ErrUnknownMatch)
	})
}
