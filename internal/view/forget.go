package view

import "tictactoe/internal/discord"

// AskToForget asks a member to confirm what cannot be undone.
func (v View) AskToForget() discord.Message {
	m := private(v.text("forget.ask"))
	m.Rows = row(button(v.text("button.forget"), discord.Red, Press{Action: Forget, Yes: true}), button(v.text("button.keep"), discord.Grey, Press{Action: Forget}))
	return m
}

// Forgotten replaces that question, and says whether the server now holds nothing of the member.
func (v View) Forgotten(erased bool) discord.Message {
	if erased {
		return discord.Message{Content: v.text("forget.done")}
	}
	return discord.Message{Content: v.text("forget.kept")}
}
