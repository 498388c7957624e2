package commands

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// heavyUpload is more than may be up within the three seconds of a first answer.
const heavyUpload = 256 << 10

// A reply is what a handler wants shown.
type reply struct {
	discord.Message
	replaces bool             // It takes the place of the clicked message.
	aside    *discord.Message // To follow it. If that is public, the reply is lost without it.
	choices  []discord.Choice // For an autocomplete, instead of all this.
	owed     model.Job        // What to post if it tells of a saved change and is lost.

	closesQuestion bool   // It is public, and follows the private question that was clicked.
	ifLost         func() // If set, it runs when the reply did not get through.

	// nameless words it without members' text. Only a card that shows more than is stored needs one.
	nameless func() discord.Message
}

func say(m discord.Message) reply     { return reply{Message: m} }
func replace(m discord.Message) reply { return reply{Message: m, replaces: true} }

func whisper(m discord.Message) reply {
	m.Private = true
	return say(m)
}

func (r reply) orPost(p model.Job) reply {
	r.owed = p
	return r
}

func (r reply) heavy() bool {
	size := 0
	for _, file := range r.Files {
		size += len(file.Data)
	}
	return size > heavyUpload
}

// isCard reports a public message that has to be kept true.
func (r reply) isCard() bool { return r.Shows.Kind != "" && !r.Private }
