package fakediscord

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A word is a run of text up to the next space, with an optional name: before
// it, or the same in double quotes. Spaces may follow the colon. A quote left
// open runs to the end of the line.
var (
	wordPattern = regexp.MustCompile(`(?s)(?:([-_\w]+): *)?"((?:\\.|[^"\\])*)"?|([-_\w]+): *(\S*)|\S+`)
	escape      = strings.NewReplacer("\n", `\n`, `"`, `\"`, `\`, `\\`)
	unescape    = strings.NewReplacer(`\n`, "\n", `\"`, `"`, `\\`, `\`)
)

type word struct {
	name, value string
	start, end  int // in the line
}

func split(line string) (words []word) {
	for _, at := range wordPattern.FindAllStringSubmatchIndex(line, -1) {
		group := func(n int) string { return line[max(at[2*n], 0):max(at[2*n+1], 0)] }
		w := word{value: group(0), start: at[0], end: at[1]}
		if quoted := at[4] >= 0; quoted {
			w.name = group(1)
			w.value = unescape.Replace(group(2))
		} else if group(3) != "" {
			w.name = group(3)
			w.value = group(4)
		}
		words = append(words, w)
	}
	return words
}

// quote writes a value so that split reads it back as one word.
func quote(value string) string {
	if strings.ContainsAny(value, " \n\":") {
		return `"` + escape.Replace(value) + `"`
	}
	return value
}

// A draft is a slash line matched to a registered command, its values unchecked.
type draft struct {
	command Command
	path    []Option // the group and subcommand chosen
	options []Option // those of the command or subcommand
	values  []value  // in the order typed
}

func newDraft(command Command) draft { return draft{command: command, options: command.Options} }

type value struct {
	option Option
	text   string
}

// name is the command's full name, such as "/tournament create".
func (d draft) name() string {
	name := "/" + d.command.Name
	for _, step := range d.path {
		name += " " + step.Name
	}
	return name
}

func (d draft) needsSubcommand() bool { return len(d.options) > 0 && d.options[0].nests() }

func (d draft) enter(subcommand Option) draft {
	return draft{command: d.command, path: append(slices.Clip(d.path), subcommand), options: subcommand.Options}
}

// focus returns the word being typed, and a draft whose last value is that word's.
// It is the line's last word, unless the line has no value yet or ends in a space:
// then it is an empty word for the next option.
func (d draft) focus(line string) (focused draft, typing word, found bool) {
	words := split(line)
	if last := words[len(words)-1]; len(d.values) > 0 && last.end == len(line) {
		return d, last, true
	}
	open := d.unfilled()
	if len(open) == 0 {
		return d, word{}, false
	}
	d.values = append(d.values, value{option: open[0]})
	return d, word{start: len(line), end: len(line)}, true
}

// unfilled lists the options that have no value yet.
func (d draft) unfilled() []Option {
	return slices.DeleteFunc(slices.Clone(d.options), func(o Option) bool {
		return slices.ContainsFunc(d.values, func(v value) bool { return v.option.Name == o.Name })
	})
}

func (c Client) parse(words []word) (draft, error) {
	if len(words) == 0 || !strings.HasPrefix(words[0].value, "/") {
		return draft{}, errors.New("a command starts with a slash")
	}
	command, err := c.command(slashCommand, words[0].value[1:])
	if err != nil {
		return draft{}, err
	}
	d := newDraft(command)
	words = words[1:]
	for d.needsSubcommand() {
		i := slices.IndexFunc(d.options, func(o Option) bool { return len(words) > 0 && o.Name == words[0].value })
		if i < 0 {
			return d, fmt.Errorf("%s needs one of: %s", d.name(), list(d.options, func(o Option) string { return o.Name }))
		}
		d = d.enter(d.options[i])
		words = words[1:]
	}
	for _, w := range words {
		open := d.unfilled()
		i := slices.IndexFunc(open, func(o Option) bool { return w.name == "" || w.name == o.Name })
		switch {
		case i >= 0:
			d.values = append(d.values, value{open[i], w.value})
		case w.name != "":
			return d, fmt.Errorf("%s has no option %q left to fill", d.name(), w.name)
		default:
			return d, fmt.Errorf("%s has no option left for %q; put a value with spaces in quotes", d.name(), w.value)
		}
	}
	return d, nil
}

func list[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return strings.Join(names, ", ")
}
