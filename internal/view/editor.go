package view

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/discord"
)

// A Draft is all that the board editor holds. It is kept in the ID of the
// editor's Judge button, and nowhere else.
type Draft struct {
	Board   game.Board
	Variant game.Variant
}

// DraftIn reads the draft from an editor's buttons. A closed editor has none.
func DraftIn(rows [][]discord.Button) (Draft, bool) {
	p, found := findPress(rows, JudgeDraft)
	return Draft{Board: p.Board, Variant: p.Variant}, found
}

// Cycle changes a square from empty to X, from X to O, or from O to empty.
func (d Draft) Cycle(square game.Square) Draft {
	next := [...]game.Mark{game.Empty: game.X, game.X: game.O, game.O: game.Empty}
	d.Board[square] = next[d.Board[square]]
	return d
}

// Judgement is the draft as a verdict tells it.
func (d Draft) Judgement() Judgement { return Judgement{Board: d.Board, Variant: d.Variant} }

// BoardVariants lists the variants that can be judged from a 3x3 board.
func BoardVariants() []game.Variant {
	return slices.DeleteFunc(game.Variants(), func(v game.Variant) bool { return !v.HasFinalBoard() })
}

// Editor lets one member enter a board. The cause, if there is one, is why they are asked to.
func (v View) Editor(d Draft, cause error) discord.Message {
	if !d.Variant.HasFinalBoard() {
		d.Variant = game.Classic
	}
	var squares []discord.Button
	for square := range game.C3 + 1 {
		squares = append(squares, editorSquare(d.Board, Press{Action: EditSquare, Square: square}))
	}
	judge := button(v.text("button.judge"), discord.Green, Press{Action: JudgeDraft, Board: d.Board, Variant: d.Variant})

	m := private(join("\n\n", v.reason(cause), v.text("editor.how"), v.draftState(d)))
	m.Rows = append(inThrees(squares), []discord.Button{judge})
	m.Menu = v.rulesMenu(d.Variant)
	return m
}

// editorSquare shows the square that the press names, with its mark.
func editorSquare(board game.Board, p Press) discord.Button {
	b := button(p.Square.String(), discord.Grey, p)
	b.Emoji.Name = markEmoji[board[p.Square]]
	return b
}

// draftState says how the board stands.
func (v View) draftState(d Draft) string {
	j := d.Judgement()
	return lines(bold(v.resultOf(j)), v.reachNote(j), v.rulesNote(d.Variant))
}

func (v View) rulesMenu(chosen game.Variant) *discord.Menu {
	menu := &discord.Menu{ID: Press{Action: EditRules}.id(), RowsAbove: 3}
	for _, variant := range BoardVariants() {
		menu.Options = append(menu.Options, discord.MenuOption{
			Label:       v.variant(variant),
			Value:       variant.String(),
			Description: shorten(v.variantRules(variant), discord.MaxOptionDescription),
			Chosen:      variant == chosen,
		})
	}
	return menu
}

// ClosedEditor replaces an editor whose verdict is being posted. Its Edit button
// brings the board back, should the verdict never arrive.
func (v View) ClosedEditor(d Draft) discord.Message {
	m := v.SeeBelow()
	m.Rows = row(v.editButton(d.Judgement()))
	return m
}

func (v View) editButton(j Judgement) discord.Button {
	press := Press{Action: EditBoard, Board: j.Board, Match: j.Match, Variant: j.Variant}
	return button(v.text("button.edit"), discord.Grey, press)
}
