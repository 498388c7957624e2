package commands

import "tictactoe/internal/model"

func askToForget(r *request) (reply, error) {
	if r.Place() == model.BotDM {
		return say(r.private().AskToForgetEverywhere()), nil
	}
	return say(r.private().AskToForget()), r.host.People.CanForget(r.ctx, r.Guild, r.Member.User.ID)
}

// forget takes the answer to that question.
func forget(r *request) (reply, error) {
	if !r.press.Yes {
		return replace(r.private().RecordKept()), nil
	}
	if r.Place() == model.BotDM {
		refusals, err := r.host.People.ForgetCallerEverywhere(r.ctx, r.call())
		return replace(r.private().ForgottenEverywhere(refusals)), err
	}
	return replace(r.private().Forgotten()), r.host.People.Forget(r.ctx, r.call())
}
