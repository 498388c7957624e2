package view

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Ended shows a match that a member has just given up, called off or cancelled.
func (v View) Ended(m model.Match, by model.Person) discord.Message {
	if m.Decided() {
		return v.Board(m)
	}
	return v.board(m, v.endedBy(m, by))
}

func (v View) endedBy(m model.Match, by model.Person) string {
	return v.fill("ended-by."+string(m.Ending), with{"Member": v.name(by.ID, m.People.With(by))})
}

// AskToResign asks a player who has pressed Resign.
func (v View) AskToResign(m model.Match) discord.Message {
	return v.askToEnd(m, Concede, v.text("resign.ask"), v.text("button.keep-playing"), v.text("button.yes-resign"))
}

// AskToCancel asks a moderator, who may have pressed the players' button by mistake.
func (v View) AskToCancel(m model.Match) discord.Message {
	return v.askToEnd(m, Cancel, v.text("cancel.ask"), v.text("button.let-play"), v.text("button.cancel-game"))
}

// askToEnd puts no before yes. The question pushes the board up the screen, so
// its first button may appear under a finger that is tapping twice.
func (v View) askToEnd(m model.Match, action Action, question, no, yes string) discord.Message {
	message := private(lines(v.sides(m), question))
	message.Rows = row(
		button(no, discord.Grey, Press{Action: action, Match: m.ID}),
		button(yes, discord.Red, Press{Action: action, Match: m.ID, Yes: true}),
	)
	return message
}

// QuestionClosed replaces either question after a no.
func (v View) QuestionClosed() discord.Message { return discord.Message{Content: v.text("cancel.no")} }

// Resigned replaces the player's question after a yes.
func (v View) Resigned(m model.Match) discord.Message {
	return discord.Message{Content: v.fill("resign.done", with{"Number": number(m.ID)})}
}

// CancelledBy tells who has cancelled a game.
func (v View) CancelledBy(m model.Match, by model.Person) discord.Message {
	return discord.Message{Content: lines(v.endedBy(m, by), small(join(separator, v.gameNumber(m.ID), v.sides(m))))}
}
