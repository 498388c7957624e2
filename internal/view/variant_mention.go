package view

import (
	"slices"
	"strings"
	"sync"

	"tictactoe/game"
)

// Mentions reports whether a text has a variant's name in it, in any language.
func Mentions(text string, variant game.Variant) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(variantNames()[variant], func(name string) bool { return strings.Contains(text, name) })
}

// variantNames holds what each variant is called, in lower case.
var variantNames = sync.OnceValue(func() map[game.Variant][]string {
	names := map[game.Variant][]string{}
	translations := Translate()
	for _, variant := range game.Variants() {
		names[variant] = []string{variant.String()}
		for _, texts := range translations {
			if name := texts["variant."+variant.String()]; name != "" {
				names[variant] = append(names[variant], strings.ToLower(name))
			}
		}
	}
	return names
})
