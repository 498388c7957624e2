package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Join enters the caller.
func (h *Host) Join(ctx context.Context, call Call, which Which) (model.Event, error) {
	return h.changeRoster(ctx, call, which, call.By, tournament.Event.Join)
}

// Add enters a player at an organizer's word, even one who was removed.
func (h *Host) Add(ctx context.Context, call Call, player model.Person) (model.Event, error) {
	return h.changeRoster(ctx, call, Which{}, player, tournament.Event.Add)
}

// Remove takes a player off the roster or withdraws them, until they are added again.
func (h *Host) Remove(ctx context.Context, call Call, player model.Person) (model.Event, error) {
	return h.changeRoster(ctx, call, Which{}, player, tournament.Event.Remove)
}

func (h *Host) changeRoster(
	ctx context.Context, call Call, which Which, player model.Person, take func(tournament.Event, game.PlayerID) (tournament.Event, error),
) (model.Event, error) {
	e, err := h.changeEvent(ctx, call, which, around(player.ID, game.Nobody), func(w *Work, e model.Event) (tournament.Event, error) {
		if err := w.meet(call, player); err != nil {
			return e.Event, err
		}
		return take(e.Event, player.ID)
	})
	return e.With(player), err
}

// Leave takes the caller off the roster. Once play has begun that has a price,
// so it withdraws them only if they are sure, and then tells the event's channel.
func (h *Host) Leave(ctx context.Context, call Call, which Which, sure bool) (model.Event, error) {
	player := call.By.ID
	return h.changeEvent(ctx, call, which, around(player, game.Nobody), func(w *Work, e model.Event) (tournament.Event, error) {
		next, err := e.Leave(player)
		switch {
		case err != nil, e.Stage == tournament.SignUp:
			return next, err
		case !sure:
			return e.Event, nil
		}
		if p, _ := e.OpenPairing(player); p.Phase == tournament.PlayingHere {
			if err := w.walkOut(e.Threads[p.Number], player); err != nil {
				return next, err
			}
		}
		return next, w.Queue(e.RosterPost(player))
	})
}

// walkOut rates the game that a player leaves. The event has no use for it, as
// the whole pairing is forfeited.
func (w *Work) walkOut(thread id.Channel, player game.PlayerID) error {
	m, err := w.MatchHolding(thread)
	if err != nil {
		return orElse(err, nil)
	}
	var counts bool
	if m.Match, counts = tournament.WalkOut(m.Match, player); !counts {
		return nil
	}
	if err := w.saveScored(&m); err != nil {
		return err
	}
	return w.Queue(model.BoardPost(m))
}
