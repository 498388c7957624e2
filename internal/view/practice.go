package view

import (
	"slices"

	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/picture"
)

// practice marks a practice game, and says from which move on it is the players' own.
func (v View) practice(m model.Match) string {
	if !m.Practice {
		return ""
	}
	return v.fill("match.practice", with{"Number": number(m.Given + 1)})
}

// tryButtons offer to play on from before each of a review's mistakes. Where there
// are many, those that the picture draws are preferred, and then the latest.
func (v View) tryButtons(r model.Review) [][]discord.Button {
	const most, perRow = 6, 2
	candidates := picture.DrawnSteps(r.Steps)
	for n := range slices.Backward(r.Steps) {
		candidates = append(candidates, n)
	}
	var mistakes []int
	for _, n := range candidates {
		if r.Steps[n].Mistake() && !slices.Contains(mistakes, n) && len(mistakes) < most {
			mistakes = append(mistakes, n)
		}
	}
	slices.Sort(mistakes)

	var buttons []discord.Button
	for _, n := range mistakes {
		label := v.text("button.try-from-here")
		if len(mistakes) > 1 {
			label = v.fill("review.try-from", with{"Label": label, "Number": number(n + 1)})
		}
		buttons = append(buttons, button(label, discord.Grey, Press{Action: TryFrom, Match: r.ID, Moves: n}))
	}
	return slices.Collect(slices.Chunk(buttons, perRow))
}
