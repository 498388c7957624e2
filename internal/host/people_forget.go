package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/game/rating"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// CanForget returns the reason, if any, why a member cannot be forgotten now.
func (svc PeopleService) CanForget(ctx context.Context, guild id.Guild, member game.PlayerID) error {
	_, err := read(ctx, svc.host, func(tx *store.Tx) (struct{}, error) {
		return struct{}{}, checkIdle(tx, guild, member)
	})
	return err
}

// Forget erases the caller from the place, and erases their puzzle streak. It
// refuses while they are in a game or a tournament.
func (svc PeopleService) Forget(ctx context.Context, call Call) error {
	_, err := changeOnce(ctx, svc.host, call, func(w *work) (struct{}, error) {
		if err := checkIdle(w.tx, w.guild, call.By.ID); err != nil {
			return struct{}{}, err
		}
		return struct{}{}, w.eraseMember(call.By.ID)
	})
	return err
}

func (w *work) eraseMember(member game.PlayerID) error {
	if err := w.callOffChallenges(member); err != nil {
		return err
	}
	if _, err := w.tx.EraseAttempt(member); err != nil {
		return err
	}
	if err := w.tx.KeepRatedCount(w.guild, member, w.now.Add(-rating.PairWindow)); err != nil {
		return err
	}
	if err := w.takeRolesBack(member); err != nil {
		return err
	}
	return w.tx.Erase(w.guild, member, model.NewStandIn())
}

// callOffChallenges ends a member's matches that do not count yet, whoever asked for them.
func (w *work) callOffChallenges(member game.PlayerID) error {
	live, err := w.tx.LiveMatchesOf(w.guild, member)
	if err != nil {
		return err
	}
	w.answerShowsBoard = false
	for _, m := range live {
		if m.Begun() {
			continue
		}
		m.Match, err = m.Resign(member)
		if err != nil {
			return err
		}
		if err := w.saveAndAdvance(&m); err != nil {
			return err
		}
	}
	return nil
}

func checkIdle(tx *store.Tx, guild id.Guild, member game.PlayerID) error {
	if err := checkNotPlaying(tx, guild, member); err != nil {
		return err
	}
	events, err := loadTournamentsOf(tx, guild, member)
	if err != nil {
		return err
	}
	for _, e := range events {
		if e.Organizer == member || needsEntrant(e, member) {
			return model.EventError{Name: e.Name, Err: model.ErrInEvent}
		}
	}
	return nil
}

func loadTournamentsOf(tx *store.Tx, guild id.Guild, member game.PlayerID) ([]model.Event, error) {
	ids, err := tx.TournamentsOf(guild, member)
	if err != nil {
		return nil, err
	}
	var events []model.Event
	for _, event := range ids {
		e, err := tx.Event(guild, event)
		if err != nil {
			return nil, err
		}
		events = append(events, e)
	}
	return events, nil
}

// needsEntrant reports whether an unfinished tournament needs to know an entrant. A
// league may go on for months, so it lets go of those who are out of it.
func needsEntrant(e model.Event, player game.PlayerID) bool {
	if e.League() || e.Correspondence() {
		return e.InPlay(player)
	}
	_, entered := e.Entrant(player)
	return entered
}

func checkNotPlaying(tx *store.Tx, guild id.Guild, member game.PlayerID) error {
	live, err := tx.LiveMatchesOf(guild, member)
	if err != nil {
		return err
	}
	for _, m := range live {
		if m.Begun() {
			return model.MatchError{Match: m, Err: model.ErrPlaying}
		}
	}
	return nil
}
