package view

import (
	"regexp"
	"strings"
	"sync"

	"tictactoe/game"
	"tictactoe/game/notation"
)

// ReadMoves plays a text that is a list of moves by the given rules, or one of
// our own reviews by the rules that its title names. It fails as
// [notation.ReadMoves] does.
func ReadMoves(text string, rules game.Variant) (notation.Game, error) {
	title, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if lists := reviewedMoves.FindAllString(rest, 2); len(lists) == 1 {
		if variant, ok := reviewTitles()[titleKey(title)]; ok {
			return notation.ReadMoves(lists[0], variant)
		}
	}
	return notation.ReadMoves(text, rules)
}

var (
	reviewedMoves = regexp.MustCompile(`(?m)^.*\b1\.[ \x{a0}]X[ \x{a0}].*$`)
	// Titles are compared without the game's number, and without what copying may change.
	notInTitleKey = regexp.MustCompile(`[\d*\s\x{a0}]`)
)

func titleKey(title string) string { return notInTitleKey.ReplaceAllString(title, "") }

// reviewTitles holds the title of a review in every language, for every variant.
var reviewTitles = sync.OnceValue(func() map[string]game.Variant {
	titles := map[string]game.Variant{}
	for tag := range catalogues {
		for _, variant := range game.Variants() {
			titles[titleKey(In(tag).reviewTitle("1", variant))] = variant
		}
	}
	return titles
})
