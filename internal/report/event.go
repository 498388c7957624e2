package report

import (
	"fmt"
	"strings"
	"unicode"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// An Event is a tournament with the other data that its exports need. The same
// Event always gives the same bytes.
type Event struct {
	Name    string
	Event   tournament.Event         // Its boards are as [game.Board.String] writes them.
	Table   []tournament.Standing    // Its standings, which are computed once for all exports.
	Names   map[game.PlayerID]string // Of players and organizers. An erased person has none.
	Matches map[int64]game.Match     // The hosted games, by their [tournament.Game.Match].
}

// nameOf returns what to call a member, on one line.
func (e Event) nameOf(member game.PlayerID) string {
	switch {
	case model.KindOf(member) == model.KindErased:
		return "(erased)"
	case e.Names[member] == "":
		return fmt.Sprintf("(member %d)", member)
	}
	return oneLine(e.Names[member])
}

// oneLine replaces whatever could start a line, control a terminal or reorder the
// text around it.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
