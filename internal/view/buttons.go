package view

import "tictactoe/internal/discord"

func button(label string, style discord.Style, p Press) discord.Button {
	return discord.Button{Label: label, Style: style, ID: p.id()}
}

func row(buttons ...discord.Button) [][]discord.Button { return [][]discord.Button{buttons} }
