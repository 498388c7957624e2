package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/picture"
)

const reviewPicture = "review.png"

// Review goes through a finished match.
func (v View) Review(r model.Review) discord.Message {
	title := v.reviewTitle(number(r.ID), r.Variant)
	text := lines(bold(title), v.sides(r.Match), v.ending(r.Match), small(v.practice(r.Match)))
	if len(r.Steps) == 0 {
		return discord.Message{Content: lines(text, v.text("review.no-moves"))}
	}

	var moves []string
	for n, step := range r.Steps {
		move := numberedMove(n+1, step.Side, step.Square.String())
		if step.Mistake() {
			move += "??"
		}
		moves = append(moves, move)
	}
	list := v.fill("review.moves", with{"Moves": join(separator, moves...)})
	altText := v.fill("review.picture", with{"Moves": join(", ", moves...)})
	if len(moves) > len(game.Board{}) || !r.Variant.Solved() {
		list = small(list)
		altText = v.text("review.graph")
	}
	text = lines(text, list)
	none := v.text("review.flawless") // What to say if there were no mistakes.
	if !r.Variant.Solved() {
		text = lines(text, v.text("review.estimated"))
		none = v.text("review.even")
	}
	if r.Given > 0 { // The given moves are not judged, so they cannot be praised.
		none = ""
	}
	return discord.Message{
		Content: lines(text, cmp.Or(v.mistakes(r, discord.MaxContent-length(text)), none)),
		Files:   png(reviewPicture, altText, picture.Review(r.Steps)),
		Rows:    v.tryButtons(r),
	}
}

func (v View) reviewTitle(id string, variant game.Variant) string {
	return join(separator, v.fill("review.title", with{"Number": id}), v.variantUnlessClassic(variant))
}

func numberedMove(n int, side game.Mark, square string) string {
	return fmt.Sprintf("%d.\u00a0%s\u00a0%s", n, side, square)
}

// mistakes explains those that the picture draws, and counts the others. Ultimate's
// picture has room for one board only, so its other turning points follow that one.
func (v View) mistakes(r model.Review, room int) string {
	drawnSteps := picture.DrawnSteps(r.Steps)
	var drawn, others []string
	for n, step := range r.Steps {
		if !step.Mistake() {
			continue
		}
		explanation := "- " + v.mistake(n+1, step)
		if slices.Contains(drawnSteps, n) {
			drawn = append(drawn, explanation)
		} else {
			others = append(others, explanation)
		}
	}
	if r.Variant.Solved() && len(others) > 0 {
		return v.fit(append(drawn, v.count("word.more", len(others))), "\n", room)
	}
	return v.fit(append(drawn, others...), "\n", room)
}

func (v View) mistake(n int, step game.Step) string {
	key := "review.lost-draw"
	switch {
	case step.Estimated:
		key = "review.turning-point"
	case step.Before.Winner == step.Side:
		key = "review.lost-win"
	}
	return v.fill(key, with{
		"Number":  number(n),
		"Side":    step.Side.String(),
		"Square":  step.Square.String(),
		"Squares": squareList(step.Before.Best),
		"Percent": number(5 * int(math.Round(20*step.Loss))), // To the nearest 5%.
	})
}

// PastMatches offers a member's games for review.
func (v View) PastMatches(past []model.Match, member game.PlayerID) (choices []discord.Choice) {
	people := everyoneIn(past)
	for _, m := range past {
		opponent := model.CleanText(people[m.Player(m.Side(member).Opponent())].Label())
		if m.Computer != game.Empty {
			opponent = v.player(m, m.Computer)
		}
		name := join(separator, v.pastMatch(m, member, cmp.Or(opponent, v.text("word.erased"))), m.Ended.Format(time.DateOnly))
		choices = append(choices, discord.Choice{Name: shorten(name, discord.MaxName), Value: number(m.ID)})
	}
	return choices
}

func (v View) pastMatch(m model.Match, member game.PlayerID, opponent string) string {
	outcome := m.Outcome(m.Side(member))
	text := v.fill("past."+string(outcome), with{"Number": number(m.ID), "Opponent": opponent})
	return join(separator, text, v.variantUnlessClassic(m.Variant), v.practice(m))
}

func everyoneIn(matches []model.Match) (people model.People) {
	for _, m := range matches {
		people = people.With(m.People[m.X], m.People[m.O])
	}
	return people
}
