package commands

import "tictactoe/internal/model"

func askToForget(r *request) (reply, error) {
	if r.Place() == model.BotDM {
		return say(r.private().AskToForgetEverywhere()), nil
	}
	if err := r.host.People.CanForget(r.ctx, r.Guild, r.Member.User.ID); err != nil {
		return reply{}, err
	}
	return say(r.private().AskToForget()), nil
}

// forget takes the answer to the question that askToForget asks.
func forget(r *request) (reply, error) {
	if !r.press.Yes {
		return replace(r.private().RecordKept()), nil
	}
	if r.Place() == model.BotDM {
		refusals, err := r.host.People.ForgetCallerEverywhere(r.ctx, r.call())
		return replace(r.private().ForgottenEverywhere(refusals)), err
	}
	if err := r.host.People.Forget(r.ctx, r.call()); err != nil {
		return reply{}, err
	}
	return replace(r.private().Forgotten()), nil
}
