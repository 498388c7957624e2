package view

import (
	"cmp"
	"fmt"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/picture"
)

// Review goes through a finished match.
func (v View) Review(m model.Match) discord.Message {
	text := lines(bold(v.fill("review.title", with{"Number": number(m.ID)})), v.sides(m), v.ending(m))
	steps := m.Review()
	if len(steps) == 0 {
		return discord.Message{Content: lines(text, v.text("review.no-moves"))}
	}

	var moves, mistakes []string
	for n, step := range steps {
		move := fmt.Sprintf("%d.\u00a0%s\u00a0%s", n+1, step.Side, step.Square)
		if step.Mistake() {
			key := "review.lost-draw"
			if step.Before.Winner == step.Side {
				key = "review.lost-win"
			}
			mistakes = append(mistakes, "- "+v.fill(key, with{
				"Number": number(n + 1), "Side": step.Side.String(), "Square": step.Square.String(), "Squares": squareList(step.Before.Best),
			}))
			move += "??"
		}
		moves = append(moves, move)
	}
	if mistakes == nil {
		mistakes = []string{v.text("review.flawless")}
	}
	return discord.Message{
		Content: lines(text, v.fill("review.moves", with{"Moves": join(separator, moves...)}), lines(mistakes...)),
		Files:   png("review.png", v.fill("review.picture", with{"Moves": join(", ", moves...)}), picture.Review(steps)),
	}
}

// PastMatches offers a member's games for review.
func (v View) PastMatches(past []model.PastMatch, member game.PlayerID) (choices []discord.Choice) {
	for _, m := range past {
		opponent := Tidy(m.Opponent)
		if m.Computer != game.Empty {
			opponent = v.player(m.Match, m.Computer)
		}
		name := join(separator, v.pastMatch(m.Match, member, cmp.Or(opponent, v.text("word.erased"))), m.Ended.Format(time.DateOnly))
		choices = append(choices, discord.Choice{Name: shorten(name, discord.MaxName), Value: number(m.ID)})
	}
	return choices
}

func (v View) pastMatch(m model.Match, member game.PlayerID, opponent string) string {
	return v.fill("past."+string(m.Outcome(m.Side(member))), with{"Number": number(m.ID), "Opponent": opponent})
}
