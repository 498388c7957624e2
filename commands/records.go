package commands

import (
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func review(r *request) (reply, error) {
	match := id.Match(r.number("game"))
	if match == 0 && r.cleanText("game") != "" {
		return reply{}, model.ErrUnknownMatch
	}
	m, err := r.host.Matches.Review(r.ctx, r.Guild, r.Member.User.ID, match)
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Review(m)), nil
}

func pressReview(r *request) (reply, error) {
	m, err := r.host.Matches.Review(r.ctx, r.Guild, r.Member.User.ID, r.press.Match)
	if err != nil {
		return reply{}, err
	}
	return sayPrivately(r.private().Review(m)), nil
}

func tryFrom(r *request) (reply, error) {
	practice, err := r.host.Matches.TryFrom(r.ctx, r.call(), r.press.Match, r.press.Moves, game.PlayerID(r.Application))
	if err != nil {
		return reply{}, err
	}
	return r.announce(practice), nil
}

func suggestGames(r *request, typed string) ([]discord.Choice, error) {
	past, err := r.host.Matches.Past(r.ctx, r.Guild, r.Member.User.ID, discord.MaxChoices)
	return slices.DeleteFunc(r.private().PastMatches(past, r.Member.User.ID), func(c discord.Choice) bool {
		return !strings.Contains(strings.ToLower(c.Name), strings.ToLower(typed))
	}), err
}

func stats(r *request) (reply, error) {
	who := r.member("member")
	if who.User.ID == game.Nobody {
		who = r.Member
	}
	if who.User.Bot {
		return reply{}, model.ErrBotStats
	}
	v, err := r.statsVariant(who.User.ID)
	if err != nil {
		return reply{}, err
	}
	s, err := r.host.People.Stats(r.ctx, r.call(), person(who), v, game.PlayerID(r.Application))
	if err != nil {
		return reply{}, err
	}
	return say(r.public().Stats(s)), nil
}

// statsVariant returns the variant that was asked for, or else one that the player has played.
func (r *request) statsVariant(player game.PlayerID) (game.Variant, error) {
	v, err := r.variant()
	if err != nil || r.text("variant") != "" {
		return v, err
	}
	return r.host.People.VariantPlayedBy(r.ctx, r.Guild, player, v)
}

// leaderboard serves the command and its page buttons.
func leaderboard(r *request) (reply, error) {
	v, err := r.leaderboardVariant()
	if err != nil {
		return reply{}, err
	}
	b, err := r.host.People.Leaderboard(r.ctx, r.call(), v, r.press.Page)
	if err != nil {
		return reply{}, err
	}
	return reply{Message: r.public().Leaderboard(b), replaces: r.Type == discord.Click}, nil
}

func (r *request) leaderboardVariant() (game.Variant, error) {
	if r.Type == discord.Click {
		return r.press.Variant, nil
	}
	v, err := r.variant()
	if err != nil || r.text("variant") != "" {
		return v, err
	}
	return r.host.People.VariantWithRatings(r.ctx, r.Guild, v)
}
