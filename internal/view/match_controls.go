package view

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// controls returns the row of buttons under a board's squares.
func (v View) controls(m model.Match) [][]discord.Button {
	var buttons []discord.Button
	switch {
	case m.Over():
		buttons = v.controlsAfterEnd(m)
	case m.Begun():
		buttons = append(buttons, v.control(m, "button.resign", discord.Grey, Resign))
	default:
		buttons = append(buttons, v.control(m, "button.call-off", discord.Grey, Resign))
		if m.O == game.Nobody {
			buttons = append(buttons, v.control(m, "button.play-computer", discord.Grey, PlayComputer))
		}
	}
	if m.InArena && (!m.Over() || m.Decided()) {
		buttons = append(buttons, v.arenaControls(m)...)
	}
	if buttons == nil {
		return nil
	}
	return row(buttons...)
}

func (v View) controlsAfterEnd(m model.Match) (buttons []discord.Button) {
	if again, offered := v.playAgainButton(m); offered {
		if m.Ending == game.CalledOff { // It keeps its place, or a second tap would start a new game.
			callOff := v.control(m, "button.call-off", discord.Grey, Resign)
			callOff.Disabled = true
			buttons = append(buttons, callOff)
		}
		buttons = append(buttons, again)
	}
	if m.Decided() {
		buttons = append(buttons, v.control(m, "button.review", discord.Grey, Review))
	}
	return buttons
}

func (v View) playAgainButton(m model.Match) (_ discord.Button, offered bool) {
	switch {
	case m.Practice:
		return button(v.text("button.try-again"), discord.Blue, Press{Action: TryFrom, Match: m.ID, Moves: m.Given}), true
	case m.Ending == game.Lapsed && m.RematchOf != 0: // It keeps its sides and its score.
		return v.control(m, "button.challenge-again", discord.Blue, Rematch), true
	case m.Ending == game.Lapsed:
		return v.control(m, "button.challenge-again", discord.Blue, ChallengeAgain), true
	}
	_, err := m.Rematch(m.X, m.Ended)
	return v.control(m, "button.rematch", discord.Blue, Rematch), err == nil && (m.Decided() || m.RematchOf != 0)
}

func (v View) control(m model.Match, key string, style discord.Style, action Action) discord.Button {
	return button(v.text(key), style, Press{Action: action, Match: m.ID, Moves: len(m.Moves)})
}
