package commands

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/store"
)

// pairing is the one whose button was pressed.
func (r *request) pairing() int { return int(r.press.Numbers[1]) }

func choose(choice tournament.Choice) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		return r.redrawPairing(r.host.Choose(r.ctx, r.call(), r.event().ID, r.pairing(), choice))
	}
}

func answerReport(agreed bool) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		return r.redrawPairing(r.host.Answer(r.ctx, r.call(), r.event().ID, r.pairing(), int(r.press.Numbers[2]), agreed))
	}
}

func (r *request) redrawPairing(e store.Event, err error) (reply, error) {
	if err != nil {
		return reply{}, err
	}
	owed := r.postHere(e, store.PostPairing, 0)
	owed.Pairing, owed.Quiet = r.pairing(), true
	return replace(r.public().Pairing(e, r.pairing())).orPost(owed), nil
}

func reportGame(r *request) (reply, error) {
	reading, err := r.rows()
	if err != nil {
		return reply{}, err
	}
	e, pairing, err := r.host.Report(r.ctx, r.call(), r.member("x").User.ID, reading.Board)
	if err != nil {
		return reply{}, err
	}
	owed := r.postHere(e, store.PostPairing, 0)
	owed.Pairing = pairing
	return say(r.public().Summons(e, pairing)).orPost(owed), nil
}
