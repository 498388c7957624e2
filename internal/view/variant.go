package view

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"tictactoe/game"
)

func (v View) variant(of game.Variant) string { return v.text("variant." + of.String()) }

func (v View) variantRules(of game.Variant) string { return v.text("variant-rules." + of.String()) }

// unusual names a variant, unless it goes without saying.
func (v View) unusual(variant game.Variant) string {
	if variant == game.Classic {
		return ""
	}
	return v.variant(variant)
}

// Rules states a variant's rules in a line of English.
func Rules(of game.Variant) string { return In(fallback).variantRules(of) }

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

var anyWord = regexp.MustCompile(`\pL\pL`)

// VariantIn returns the variant that a text names in any language, as a review
// does, or else Classic.
func VariantIn(text string) game.Variant {
	if !anyWord.MatchString(text) { // Bare moves are spared the reading of every catalogue.
		return game.Classic
	}
	named := func(name string) bool { return strings.Contains(strings.ToLower(text), name) }
	for _, variant := range game.Variants() {
		if variant != game.Classic && (named(variant.String()) || slices.ContainsFunc(variantNames()[variant], named)) {
			return variant
		}
	}
	return game.Classic
}
