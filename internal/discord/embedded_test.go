package discord

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestOnlyImagesThatDiscordHostsAreUploads(t *testing.T) {
	for address, want := range map[string]int{
		"https://cdn.discordapp.com/attachments/1/2/board.png?ex=1&hm=2": 1,
		"https://media.discordapp.net/ephemeral-attachments/1/2/a.png":   1,

		"":                       0,
		"attachment://board.png": 0,
		"https://example.com/attachments/1/2/board.png":                    0,
		"http://cdn.discordapp.com/attachments/1/2/board.png":              0,
		"https://cdn.discordapp.com.example.com/attachments/1/2/board.png": 0,
		"https://cdn.discordapp.com@example.com/attachments/1/2/board.png": 0,
		"https://cdn.discordapp.com/avatars/1/2.png":                       0,
		"https://media.discordapp.net/attachments/1/2/../../../external/a": 0,
	} {
		for _, shape := range []string{
			`{"embeds":[{"image":{"url":%q}}]}`,
			`{"embeds":[{"image":{"url":%q},"thumbnail":{"url":%[1]q}}]}`,
			`{"components":[{"type":17,"components":[{"type":12,"items":[{"media":{"url":%q}}]}]}]}`,
		} {
			var m TargetMessage
			payload := fmt.Sprintf(shape, address)
			if err := json.Unmarshal([]byte(payload), &m); err != nil || len(m.Uploads()) != want {
				t.Errorf("%s has the uploads %v, %v; want %d", payload, m.Uploads(), err, want)
			}
		}
	}
}
