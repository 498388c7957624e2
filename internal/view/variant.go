package view

import "tictactoe/game"

func (v View) variant(of game.Variant) string { return v.text("variant." + of.String()) }

func (v View) variantRules(of game.Variant) string { return v.text("variant-rules." + of.String()) }

// variantUnlessClassic names a variant, or returns "" for classic, which goes without saying.
func (v View) variantUnlessClassic(variant game.Variant) string {
	if variant == game.Classic {
		return ""
	}
	return v.variant(variant)
}

// Rules states a variant's rules in a line of English.
func Rules(of game.Variant) string { return In(fallback).variantRules(of) }
