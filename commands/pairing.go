package commands

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/store"
)

func choose(choice tournament.Choice) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		pairing := int(r.press.Numbers[1])
		e, err := r.host.Choose(r.ctx, r.call(), r.event().ID, pairing, choice)
		if err != nil {
			return reply{}, err
		}
		return replace(r.public().Pairing(e, pairing)).orPost(r.quietly(e, pairing)), nil
	}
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
	return say(r.public().Summons(e, pairing)).orPost(r.postHere(e, store.PostPairing, pairing)), nil
}

func answerReport(agreed bool) func(*request) (reply, error) {
	return func(r *request) (reply, error) {
		pairing := int(r.press.Numbers[1])
		e, err := r.host.Answer(r.ctx, r.call(), r.event().ID, pairing, int(r.press.Numbers[2]), agreed)
		if err != nil {
			return reply{}, err
		}
		return replace(r.public().Pairing(e, pairing)).orPost(r.quietly(e, pairing)), nil
	}
}

func (r *request) quietly(e store.Event, pairing int) store.Post {
	p := r.postHere(e, store.PostPairing, pairing)
	p.Quiet = true
	return p
}
