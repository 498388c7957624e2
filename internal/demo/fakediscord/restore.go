package fakediscord

import "encoding/json"

// RestoreAnswer puts a message of the bot's in the channel, as if it had once
// answered this member's own install. A bot cannot post there by itself.
func (c Client) RestoreAnswer(message []byte) (Message, error) {
	defer c.discord.change()()
	var body messageBody
	if err := json.Unmarshal(message, &body); err != nil {
		return Message{}, err
	}
	answer := Message{Channel: c.channel, Caller: c.member.Name, installer: c.member.ID}
	m, err := c.discord.send(answer, body, allowedMentions{})
	if err != nil {
		return Message{}, err
	}
	return *m, nil
}
