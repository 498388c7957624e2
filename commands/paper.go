package commands

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// enterWinner gives a pairing its result, or corrects it.
func enterWinner(r *request) (reply, error) {
	e, p, err := r.loadPairing()
	if err != nil {
		return reply{}, err
	}
	decision, err := view.ReadWinner(e, p, r.cleanText("winner"), r.private(), r.public(), view.In("en"))
	if err != nil {
		return reply{}, err
	}
	result := tournament.Result{Pairing: p.Number, Decision: decision, Reason: r.public().CorrectionOfResult()}
	e, err = r.host.Events.Settle(r.ctx, r.call(), r.event(), result)
	if err != nil {
		return reply{}, err
	}
	if len(e.RulingsOn(p.Number)) > 0 {
		return r.announceRuling(e, p.Number), nil
	}
	fallbackPost := r.postHere(e, model.PostPaperResult, 0)
	fallbackPost.Pairing = p.Number
	return say(r.public().PaperResult(e, p.Number)).orPost(fallbackPost), nil
}

// loadPairing loads the pairing that the command names, if it is one of two players.
func (r *request) loadPairing() (model.Event, tournament.Pairing, error) {
	e, err := r.host.Events.FindWhole(r.ctx, r.call(), r.event())
	if err != nil {
		return e, tournament.Pairing{}, err
	}
	p, found := e.Pairing(int(r.number("pairing")))
	switch {
	case e.Stage == tournament.SignUp:
		return e, p, model.EventError{Name: e.Name, Err: tournament.ErrNotStarted}
	case !found:
		return e, p, model.EventError{Name: e.Name, Err: tournament.ErrNoPairing}
	case p.Second == game.Nobody:
		return e, p, tournament.ErrBye
	}
	return e, p, nil
}

func suggestOpenPairings(r *request, typed string) ([]discord.Choice, error) {
	e, err := r.host.Events.FindWhole(r.ctx, r.call(), r.event())
	return r.private().PairingsToSettle(e, typed), err
}

func suggestWinners(r *request, typed string) ([]discord.Choice, error) {
	e, err := r.host.Events.FindWhole(r.ctx, r.call(), r.event())
	p, _ := e.Pairing(int(r.number("pairing")))
	return r.private().Winners(e, p, typed), err
}
