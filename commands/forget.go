package commands

import "tictactoe/internal/model"

func askToForget(r *request) (reply, error) {
	if r.Place() == model.BotDM {
		return say(r.private().AskToForgetEverywhere()), nil
	}
	return say(r.private().AskToForget()), r.host.CanForget(r.ctx, r.Guild, r.Member.User.ID)
}

func forget(r *request) (reply, error) {
	switch {
	case r.Place() == model.BotDM:
		return forgetEverywhere(r)
	case !r.press.Yes: // They may have said yes to another such question.
		known, err := r.host.Knows(r.ctx, r.call())
		return replace(r.private().Forgotten(!known)), err
	}
	return replace(r.private().Forgotten(true)), r.host.Forget(r.ctx, r.call())
}

func forgetEverywhere(r *request) (reply, error) {
	if !r.press.Yes {
		known, err := r.host.KnowsAnywhere(r.ctx, r.Member.User.ID)
		if err != nil || known {
			return replace(r.private().Forgotten(false)), err
		}
		return replace(r.private().ForgottenEverywhere(nil)), nil
	}
	refusals, err := r.host.ForgetCallerEverywhere(r.ctx, r.call())
	return replace(r.private().ForgottenEverywhere(refusals)), err
}
