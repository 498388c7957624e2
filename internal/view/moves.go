package view

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"tictactoe/game"
	"tictactoe/game/notation/moves"
	"tictactoe/internal/discord"
)

// variantNames holds what each variant is called in any language, in lower case.
var variantNames = sync.OnceValue(func() map[game.Variant][]string {
	names := map[game.Variant][]string{}
	for _, texts := range Translate() {
		for _, variant := range game.Variants() {
			names[variant] = append(names[variant], strings.ToLower(cmp.Or(texts["variant."+variant.String()], variant.String())))
		}
	}
	return names
})

// VariantIn returns the variant that a text names in any language, as a review
// does, or else Classic.
func VariantIn(text string) game.Variant {
	named := func(name string) bool { return strings.Contains(strings.ToLower(text), name) }
	for _, variant := range game.Variants() {
		if variant != game.Classic && (named(variant.String()) || slices.ContainsFunc(variantNames()[variant], named)) {
			return variant
		}
	}
	return game.Classic
}

// OnlyClassic refuses the moves of another variant.
func (v View) OnlyClassic(variant game.Variant) discord.Message {
	return private(v.fill("moves.variant", with{"Variant": v.variant(variant)}))
}

// NothingToJudge refuses a message with neither a board nor moves.
func (v View) NothingToJudge() discord.Message { return private(v.text("moves.none")) }

// Unplayable says why a list of moves is no classic game.
func (v View) Unplayable(err error) discord.Message {
	e, ok := errors.AsType[moves.Error](err)
	if !ok {
		return private(v.text("moves.unclear"))
	}
	key := "moves.no-square"
	if _, taken := errors.AsType[game.TakenError](err); taken {
		key = "moves.taken"
	} else if errors.Is(err, game.ErrOver) {
		key = "moves.over"
	} else if errors.Is(err, game.ErrNotYourTurn) {
		key = "moves.turn"
	}
	return private(v.fill(key, with{"Number": number(e.Number), "Square": e.Text}))
}
