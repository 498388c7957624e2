package host

import (
	"context"
	"errors"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// An Erasure is how forgetting someone went in one server or conversation.
type Erasure struct {
	Guild   id.Guild // 0 for their puzzle streak, which is no server's.
	Refusal error    // Nil if they were erased there; else the game or tournament that has to end first.
}

// ForgetEverywhere erases a person from each place that knows them and where
// they are idle. If the database fails, it returns what was done until then.
func (h *Host) ForgetEverywhere(ctx context.Context, person game.PlayerID) (done []Erasure, err error) {
	guilds, err := Read(ctx, h, func(tx *store.Tx) ([]id.Guild, error) { return tx.GuildsOf(person) })
	if err != nil {
		return nil, err
	}
	var puzzled bool
	if err = h.Write(ctx, 0, func(w *Work) (err error) { puzzled, err = w.EraseAttempt(person); return err }); err != nil {
		return nil, err
	} else if puzzled {
		done = append(done, Erasure{})
	}
	for _, guild := range guilds {
		err := h.Write(ctx, guild, func(w *Work) error { return w.forgetAfar(person) })
		if _, refused := errors.AsType[model.Refusal](err); err != nil && !refused {
			return done, err
		}
		done = append(done, Erasure{guild, err})
	}
	return done, nil
}

// forgetAfar serves someone who may have left the server, so it does not wait for what may never
// end: a sign-up, an event that they only organize, or a casual game whose clock stands still.
func (w *Work) forgetAfar(person game.PlayerID) error {
	g, err := w.Guild(w.guild)
	if err == nil && !g.Removed.IsZero() {
		_, err = w.abort(func(m model.Match) bool { return !m.IsOfficial() && m.Side(person) != game.Empty })
	}
	if err != nil {
		return orElse(err, nil)
	}
	if err := checkNotPlaying(w.Tx, w.guild, person); err != nil {
		return err
	} else if err := w.leaveSignUps(person); err != nil {
		return err
	}
	return w.erase(person)
}

// leaveSignUps refuses if one of the person's tournaments has begun, where they could come back with a clean score.
func (w *Work) leaveSignUps(person game.PlayerID) error {
	events, err := tournamentsOf(w.Tx, w.guild, person)
	if err != nil {
		return err
	}
	for _, e := range events {
		if !binds(e, person) {
			continue
		} else if e.Stage != tournament.SignUp {
			return model.EventError{Name: e.Name, Guild: e.Guild, Channel: e.Channel, Err: model.ErrInEvent}
		}
		if _, err := w.apply(e, func(_ *Work, e model.Event) (tournament.Event, error) { return e.Leave(person) }); err != nil {
			return err
		}
	}
	return nil
}

// ForgetCallerEverywhere is ForgetEverywhere on a person's own request. It returns why some places still know them.
func (h *Host) ForgetCallerEverywhere(ctx context.Context, call Call) (refusals []error, err error) {
	if err := h.Write(ctx, 0, func(w *Work) error { return w.claim(call) }); err != nil {
		return nil, err
	}
	done, err := h.ForgetEverywhere(ctx, call.By.ID)
	for _, e := range done {
		if e.Refusal != nil {
			refusals = append(refusals, e.Refusal)
		}
	}
	return refusals, err
}
