package discord

import (
	"encoding/json"
	"testing"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func TestAnInteractionKnowsItsPlace(t *testing.T) {
	const (
		inServer = `"guild_id": "5", "context": 0, "member": {"user": {"id": "9"}, "permissions": `
		free     = inServer + `"1125899906844672"}, ` // Use External Apps and Send Messages.
		inDM     = `"user": {"id": "9"}, `
		owners   = `"authorizing_integration_owners": `
	)
	for name, c := range map[string]struct {
		payload string
		place   model.Place
		record  id.Guild
		private bool
	}{
		"with the bot":         {inServer + `"0"}, ` + owners + `{"0": "5"}`, model.Server, 5, false},
		"with both installs":   {inServer + `"0"}, ` + owners + `{"0": "5", "1": "9"}`, model.Server, 5, false},
		"with no owners named": {inServer + `"0"}`, model.Server, 5, false},
		"without the bot":      {free + owners + `{"1": "8"}`, model.ServerWithoutBot, 5, false},
		"no external apps":     {inServer + `"2048"}, ` + owners + `{"1": "9"}`, model.ServerWithoutBot, 5, true},
		"no right to post":     {inServer + `"1125899906842624"}, ` + owners + `{"1": "9"}`, model.ServerWithoutBot, 5, true},
		"an administrator":     {inServer + `"8"}, ` + owners + `{"1": "9"}`, model.ServerWithoutBot, 5, false},
		"the bot's DM":         {inDM + `"context": 1, ` + owners + `{"0": 0}`, model.BotDM, id.Conversation(7), false},
		"a group":              {inDM + `"context": 2, ` + owners + `{"1": "8"}`, model.Conversation, id.Conversation(7), false},
	} {
		var i Interaction
		if err := json.Unmarshal([]byte(`{"channel": {"id": "7"}, `+c.payload+`}`), &i); err != nil {
			t.Fatal(name, err)
		}
		i.FillInConversation()
		if i.Place() != c.place || i.Guild != c.record || i.ForcedPrivate() != c.private || i.Member.User.ID != 9 {
			t.Errorf("%s: got place %d, record %d, private %t, member %d", name, i.Place(), i.Guild, i.ForcedPrivate(), i.Member.User.ID)
		}
	}
}
