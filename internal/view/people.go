package view

import (
	"regexp"
	"slices"

	"tictactoe/game"
	"tictactoe/internal/model"
)

// blockStart matches a name's first characters if Markdown would read them as a heading, quote or list.
var blockStart = regexp.MustCompile(`^(\d*)([#>+.-])`)

// name shows a player's stored name, which still works after they leave the server.
// Mentions are kept for pinging, as one that does not ping can show as a raw number.
func (v View) name(p game.PlayerID, people model.People) string {
	if model.CleanText(people[p].Name) == "" {
		return v.mention(p)
	}
	return blockStart.ReplaceAllString(escape(people[p].Label()), `$1\$2`)
}

func (v View) mention(p game.PlayerID) string {
	if !isMember(p) {
		return v.text("word.erased")
	}
	return "<@" + number(p) + ">"
}

func (v View) mentions(players ...game.PlayerID) (text string) {
	for _, p := range players {
		text = join(" ", text, v.mention(p))
	}
	return text
}

// pings returns those of the players who can be notified: not guests, the computer or erased members.
func pings(players ...game.PlayerID) []game.PlayerID {
	return slices.DeleteFunc(players, func(p game.PlayerID) bool { return !isMember(p) })
}

func isMember(p game.PlayerID) bool { return model.KindOf(p) == model.KindMember }
