package commands

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"tictactoe/internal/discord"
)

// withOptions is a command, with the name and then the value of each option.
func withOptions(name string, options ...any) string {
	return interaction(int(discord.Command), name, options)
}

// typing is an autocomplete of a command's last option.
func typing(name string, options ...any) string {
	return interaction(int(discord.Autocomplete), name, options)
}

// A user is the value of an option that names a member.
type user int

func interaction(kind int, name string, options []any) string {
	type object = map[string]any
	given, users := []object{}, object{}
	for pair := range slices.Chunk(options, 2) {
		value := pair[1]
		if member, ok := value.(user); ok {
			value = fmt.Sprint(member)
			users[fmt.Sprint(member)] = object{"id": value, "username": fmt.Sprint("member", member)}
		}
		given = append(given, object{"name": pair[0], "value": value})
	}
	if kind == int(discord.Autocomplete) {
		given[len(given)-1]["focused"] = true
	}
	group, subcommand, inGroup := strings.Cut(name, " ")
	if inGroup {
		given = []object{{"name": subcommand, "type": 1, "options": given}}
	}
	data, _ := json.Marshal(object{"name": group, "options": given, "resolved": object{"users": users}})
	return fmt.Sprintf(`"type":%d,"data":%s`, kind, data)
}
