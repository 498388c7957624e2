package fakediscord

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}]+$`)
	locales     = strings.Fields(`bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl
		pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`)
)

func checkCommands(commands []Command) error {
	var f form
	names := map[commandType][]string{}
	for _, c := range commands {
		f.require(!slices.Contains(names[c.Type], c.Name), "two commands are called %q", c.Name)
		names[c.Type] = append(names[c.Type], c.Name)
		size := f.localized("name of "+c.Name, c.Name, c.Names, 32)
		if c.isEntryPoint() {
			f.require(c.Handler != 0, "Entry Point command %q has no handler", c.Name)
			continue
		}
		if c.Type != slashCommand {
			f.require(c.Type == messageCommand, "%q is of type %d, which the stand-in lacks", c.Name, c.Type)
			f.require(c.Description == "" && len(c.Descriptions)+len(c.Options) == 0,
				"menu command %q has a description or options", c.Name)
			continue
		}
		f.checkName(c.Name)
		size += f.localized("description of "+c.Name, c.Description, c.Descriptions, 100) + f.checkOptions(c.Options, 0)
		f.atMost(8000, size, "characters in "+c.Name)
	}
	f.atMost(100, len(names[slashCommand]), "slash commands")
	f.atMost(15, len(names[messageCommand]), "message commands")
	return f.err()
}

func (f *form) checkName(name string) {
	f.require(namePattern.MatchString(name) && utf8.RuneCountInString(name) <= 32 && name == strings.ToLower(name),
		"%q is not a lower-case word of up to 32 characters", name)
}

// localized checks a text and its translations, and returns the longest length.
func (f *form) localized(what, text string, translations map[string]string, most int) int {
	longest := f.length(what, text, 1, most)
	for locale, translation := range translations {
		f.require(slices.Contains(locales, locale), "%s is in the unknown locale %q", what, locale)
		longest = max(longest, f.length(what+" in "+locale, translation, 1, most))
	}
	return longest
}

// checkOptions checks the options under a parent (0 for the command itself),
// and returns how many characters they count for.
func (f *form) checkOptions(options []Option, parent OptionType) (size int) {
	f.atMost(25, len(options), "options")
	for i, o := range options {
		earlier := options[:i]
		f.checkName(o.Name)
		f.require(!slices.ContainsFunc(earlier, func(e Option) bool { return e.Name == o.Name }),
			"two options are called %q", o.Name)
		f.require(!o.Required || i == 0 || options[i-1].Required, "required option %q follows an optional one", o.Name)
		f.require(o.nests() == options[0].nests(), "%q mixes subcommands with values", o.Name)
		fitsParent := parent == 0 || (parent == SubcommandGroup && o.Type == Subcommand) || (parent == Subcommand && !o.nests())
		f.require(fitsParent, "%q cannot be nested there", o.Name)
		f.require(!o.Autocomplete || len(o.Choices) == 0, "%q has both choices and autocomplete", o.Name)
		suggests := o.Autocomplete || len(o.Choices) > 0
		f.require(!suggests || o.Type == StringOption || o.Type == IntegerOption,
			"%q is of a type that takes no suggestions", o.Name)
		f.atMost(6000, max(o.MinLength, o.MaxLength), "characters allowed in "+o.Name)
		size += len(o.Name) + f.localized("description of "+o.Name, o.Description, o.Descriptions, 100) +
			f.checkChoices(o.Choices, o.Type) + f.checkOptions(o.Options, o.Type)
	}
	return size
}

func (f *form) checkChoices(choices []Choice, of OptionType) (size int) {
	f.atMost(25, len(choices), "choices")
	for _, c := range choices {
		isString := bytes.HasPrefix(c.Value, []byte(`"`))
		f.require(isString == (of == StringOption), "choice %q has a value of the wrong type", c.Name)
		size += f.localized("choice name", c.Name, c.Names, 100) + f.length("choice value", c.Text(), 1, 100)
	}
	return size
}
