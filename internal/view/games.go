package view

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Games lists a member's unfinished matches: first those on their move, and the most urgent first.
func (v View) Games(unfinished []model.Match, member game.PlayerID) discord.Message {
	if len(unfinished) == 0 {
		return discord.Message{Content: v.text("games.none")}
	}
	byDeadline := func(a, b model.Match) int { return a.Deadline.Compare(b.Deadline) }
	people := everyoneIn(unfinished)
	var toMove, waiting []string
	for _, m := range slices.SortedStableFunc(slices.Values(unfinished), byDeadline) {
		m.People = people
		if m.Player(m.Turn()) == member {
			toMove = append(toMove, v.gameLine(m, member))
		} else {
			waiting = append(waiting, v.gameLine(m, member))
		}
	}
	if len(toMove) > 0 {
		toMove[0] = lines(bold(v.text("games.your-move")), toMove[0])
	}
	if len(waiting) > 0 {
		waiting[0] = lines(bold(v.text("games.their-move")), waiting[0])
	}
	return discord.Message{Embeds: boxed(v.fit(slices.Concat(toMove, waiting), "\n", discord.MaxDescription))}
}

func (v View) gameLine(m model.Match, member game.PlayerID) string {
	title := "[" + v.gameNumber(m.ID) + "](" + link(m) + ")"
	opponent := v.player(m, m.Side(member).Opponent())
	return "- " + join(separator, title, opponent, v.variantUnlessClassic(m.Variant), "⏳ "+countdown(m.Deadline))
}
