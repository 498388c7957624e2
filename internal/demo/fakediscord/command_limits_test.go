package fakediscord

import (
	"fmt"
	"strings"
	"testing"
)

func TestACommandsSizeCountsEachFieldsLongestTranslation(t *testing.T) {
	everywhere := map[string]string{}
	for _, locale := range locales {
		everywhere[locale] = strings.Repeat("語", 100)
	}
	// A subcommand counts 2 + 1, and 24 × (3 + 100) for its options.
	for subcommands, fits := range map[int]bool{3: true, 4: false} {
		c := Command{Type: slashCommand, Name: "c", Description: "d"}
		for n := range subcommands {
			sub := Option{Type: Subcommand, Name: fmt.Sprint("s", n), Description: "d"}
			for o := range 24 {
				sub.Options = append(sub.Options, Option{Type: StringOption, Name: fmt.Sprintf("o%02d", o), Description: "d", Descriptions: everywhere})
			}
			c.Options = append(c.Options, sub)
		}
		if err := checkCommands([]Command{c}); (err == nil) != fits {
			t.Errorf("%d subcommands: got %v, want fits = %t", subcommands, err, fits)
		}
	}
}
