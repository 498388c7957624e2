package view

import (
	"strconv"
	"strings"

	"tictactoe/game"
	"tictactoe/internal/discord"
)

// An Action is what a button does. Buttons outlive releases, so an action and
// the meaning of its numbers never change.
type Action string

// The actions, each with its numbers.
const (
	Move      Action = "move"      // Match, moves made, square.
	Resign    Action = "resign"    // Match, moves made.
	Rematch   Action = "rematch"   // Match.
	Review    Action = "review"    // Match.
	Analyse   Action = "analyse"   // Board.
	Leaders   Action = "leaders"   // Page.
	Forget    Action = "forget"    // 1 to go ahead, 0 not to.
	Page      Action = "page"      // Event, page of its table.
	Table     Action = "table"     // Event.
	Join      Action = "join"      // Event.
	Leave     Action = "leave"     // Event.
	Ready     Action = "ready"     // Event, pairing.
	Elsewhere Action = "elsewhere" // Event, pairing.
	Confirm   Action = "confirm"   // Event, pairing, report.
	Dispute   Action = "dispute"   // Event, pairing, report.
)

// A Press is a button's ID, read back.
type Press struct {
	Action  Action
	Numbers [3]int64
}

// ReadPress returns the zero Press for an ID that we did not make.
func ReadPress(buttonID string) (p Press) {
	parts := strings.Split(buttonID, ":")
	if len(parts) > 1+len(p.Numbers) {
		return Press{}
	}
	for n, part := range parts[1:] {
		value, err := strconv.ParseUint(part, 10, 63)
		if err != nil {
			return Press{}
		}
		p.Numbers[n] = int64(value)
	}
	p.Action = Action(parts[0])
	return p
}

// Board returns the board of an Analyse button.
func (p Press) Board() (b game.Board) {
	for n, rest := 0, p.Numbers[0]; n < len(b); n, rest = n+1, rest/3 {
		b[n] = game.Mark(rest % 3)
	}
	return b
}

func boardNumber(b game.Board) (number int64) {
	for n := range b {
		number = number*3 + int64(b[len(b)-1-n])
	}
	return number
}

func button(label string, style discord.Style, action Action, numbers ...int64) discord.Button {
	buttonID := string(action)
	for _, n := range numbers {
		buttonID += ":" + number(n)
	}
	return discord.Button{Label: label, Style: style, ID: buttonID}
}

func row(buttons ...discord.Button) [][]discord.Button { return [][]discord.Button{buttons} }

// pager makes the buttons for a list of several pages; the page is their last number.
func (v View) pager(page, pages int, action Action, subject ...int64) [][]discord.Button {
	if pages < 2 {
		return nil
	}
	back := button(v.text("button.previous"), discord.Grey, action, append(subject, int64(max(page-1, 0)))...)
	on := button(v.text("button.next"), discord.Grey, action, append(subject, int64(page+1))...)
	back.Disabled, on.Disabled = page == 0, page == pages-1
	return row(back, on)
}

func (v View) pageOf(page, pages int) string {
	if pages < 2 {
		return ""
	}
	return v.fill("word.page", with{"Page": number(page + 1), "Pages": number(pages)})
}
