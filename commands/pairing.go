package commands

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

func choose(choice tournament.Choice) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		return r.redrawPairing(r.host.Events.Choose(r.ctx, r.call(), r.event().ID, r.press.Pairing, choice))
	}
}

func answerReport(agreed bool) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		e, err := r.host.Events.Answer(r.ctx, r.call(), r.event().ID, r.press.Pairing, r.press.Report, agreed)
		return r.redrawPairing(e, err)
	}
}

func (r *request) redrawPairing(e model.Event, err error) (reply, error) {
	if err != nil {
		return reply{}, err
	}
	fallbackPost := r.postHere(e, model.PostPairing, 0)
	fallbackPost.Pairing = r.press.Pairing
	fallbackPost.Quiet = true
	return replace(r.public().Pairing(e, r.press.Pairing)).orPost(fallbackPost), nil
}

func reportGame(r *request) (reply, error) {
	reading, err := r.rows()
	if err != nil {
		return reply{}, err
	}
	e, pairing, err := r.host.Events.Report(r.ctx, r.call(), r.member("x").User.ID, reading.Board)
	if err != nil {
		return reply{}, err
	}
	if call := r.call(); e.InWrongThread(pairing, call.Channel, call.Parent) {
		return sayPrivately(r.private().InPairingThread(e, pairing)), nil
	}
	fallbackPost := r.postHere(e, model.PostPairing, 0)
	fallbackPost.Pairing = pairing
	return say(r.public().PairingWithPings(e, pairing)).orPost(fallbackPost), nil
}
