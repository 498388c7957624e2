package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// firstMoveGrace spares a challenger the ping if their opponent was only quicker to press.
const firstMoveGrace = 2 * time.Second

// callChallengerIfAwaited follows a member's attempt to move, and returns the error to
// give them. If they only came before the challenger's first move, the challenger is
// pinged. That takes a transaction of its own, as the refusal has rolled theirs back.
func (svc MatchService) callChallengerIfAwaited(ctx context.Context, call Call, refusal error) error {
	refused, ok := errors.AsType[model.MatchError](refusal)
	if !ok || !errors.Is(refusal, game.ErrNotYourTurn) || !refused.Match.AwaitsChallenger(call.By.ID) {
		return refusal
	}
	err := svc.host.write(ctx, call.Guild, func(w *work) error { return w.callChallenger(refused.Match.ID, call.By.ID) })
	if err != nil {
		return err
	}
	return model.MatchError{Match: refused.Match, Err: model.ErrCallingChallenger}
}

func (w *work) callChallenger(match id.Match, by game.PlayerID) error {
	m, err := matchByID(w.tx, w.guild, match)
	if err != nil {
		return err
	}
	next, called := m.CallChallenger(by, w.now)
	if !called {
		return nil
	}
	shown := m.Deadline
	m.Match = next
	if err := w.saveDeadline(&m, shown); err != nil {
		return err
	}
	ping := callBackPost(m)
	if earliest := m.Started.Add(firstMoveGrace); earliest.After(w.now) {
		ping.Due = earliest
	}
	return w.queue(ping)
}

// queueCallBack follows a move, and pings the next player if they may have left.
func (w *work) queueCallBack(m model.Match) error {
	pingedEveryTurn := m.Clock >= game.Day && !m.StartedWithoutBot
	if !m.Called || pingedEveryTurn {
		return nil
	}
	return w.queue(callBackPost(m))
}

func callBackPost(m model.Match) model.Job {
	return model.Job{Kind: model.PostCallBack, Channel: m.Channel, Match: m.ID, Number: len(m.Moves)}
}

// takeOverChannel lets the challenge that holds a channel lapse, if it has waited long enough.
func (w *work) takeOverChannel(holder model.Match) error {
	lapsed, gaveWay := holder.GiveWay(w.now)
	if !gaveWay {
		return model.MatchError{Match: holder, Err: model.ErrBusy}
	}
	holder.Match = lapsed
	w.answerShowsBoard = false // It shows the new challenge, and not this one.
	return w.saveAndAdvance(&holder)
}

// ChallengeAgain starts a new challenge in the place of one that has lapsed.
func (svc MatchService) ChallengeAgain(ctx context.Context, call Call, lapsed id.Match) (model.StartedMatch, error) {
	return change(ctx, svc.host, call, func(w *work) (model.StartedMatch, error) {
		last, err := matchByID(w.tx, call.Guild, lapsed)
		if err != nil {
			return model.StartedMatch{}, err
		}
		next, err := last.ChallengeAgain(call.By.ID, w.now)
		if err != nil {
			return model.StartedMatch{}, model.MatchError{Match: last, Err: err}
		}
		if model.AnyErased(next.X, next.O) {
			return model.StartedMatch{}, model.ErrOpponentGone
		}
		if err := w.saveNames(call, call.By); err != nil {
			return model.StartedMatch{}, err
		}
		return w.startMatch(call, model.Match{Match: next, Guild: last.Guild, Channel: last.Channel, Parent: last.Parent})
	})
}

// Unfinished lists the caller's live matches in their server or conversation, and the challenges to them.
func (svc MatchService) Unfinished(ctx context.Context, call Call) ([]model.Match, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]model.Match, error) { return tx.LiveMatchesOf(call.Guild, call.By.ID) })
}
