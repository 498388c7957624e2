package commands

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

var season = text("season").upTo(model.MaxEventName).suggesting(suggestSeasons)

func suggestSeasons(r *request, typed string) ([]discord.Choice, error) {
	return suggestNames(r.host.Events.SeasonNames(r.ctx, r.Guild, typed, discord.MaxChoices))
}

// seasonStandings serves the command, a final post's button, and the page buttons.
func seasonStandings(r *request) (reply, error) {
	if r.cleanText("event") != "" {
		return reply{}, model.ErrEventAndSeason
	}
	s, err := r.host.Events.Season(r.ctx, r.Guild, host.EventRef{ID: r.press.Event, Name: r.cleanText("season")})
	switch {
	case err != nil:
		return reply{}, err
	case r.Type != discord.Click:
		return say(r.public().Season(s, 0)), nil
	case r.press.Action == view.SeasonTable:
		return sayPrivately(r.private().Season(s, 0)), nil
	}
	return replace(r.inPlace().Season(s, r.press.Page)), nil
}
