package view

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
)

// An Audience is who may use a command.
type Audience string

// The audiences.
const (
	Anyone     Audience = "anyone" // In DMs too.
	Members    Audience = "members"
	Organizers Audience = "organizers"
	Managers   Audience = "managers"
)

// A Topic is a page of the help. Buttons carry its number.
type Topic uint8

// The topics.
const (
	FirstGame Topic = iota
	Playing
	Judging
	Organizing
)

var topicButtons = [...]string{
	FirstGame:  "button.first-game",
	Playing:    "button.playing",
	Judging:    "button.judging",
	Organizing: "button.organizing",
}

// A Guide is what the help is made from.
type Guide struct {
	Entries         []HelpEntry
	Invite, Install string // Links, for a server and for a person. Either may be empty.
}

// A HelpEntry is a command as it is typed, and the key of its description.
type HelpEntry struct {
	Topic      Topic
	Audience   Audience
	Usage, Key string
}

// Help shows one topic, with a button for each of the others.
func (v View) Help(g Guide, topic Topic) discord.Message {
	var text string
	switch topic {
	case Playing:
		text = lines(v.text("help.playing"), v.variantList(), v.text("help.waiting"), v.text("help.practice"))
	case Judging:
		text = lines(v.text("help.judging"), v.text("help.editor"), v.text("photo.help"))
	case Organizing:
		text = lines(v.text("help.organizing"), v.text("help.arena"), v.text("help.scheduling"),
			v.text("help.paper"), v.text("help.integrations"))
	default:
		topic = FirstGame
		text = v.firstGame(g)
	}
	var others []discord.Button
	for other, label := range topicButtons {
		if Topic(other) != topic {
			others = append(others, button(v.text(label), discord.Grey, Press{Action: Help, Topic: Topic(other)}))
		}
	}
	title := "### " + v.text(topicButtons[topic])
	return discord.Message{
		Embeds: boxed(lines(title, text, v.commandList(g.Entries, topic))),
		Rows:   row(others...),
	}
}

func (v View) firstGame(g Guide) string {
	var links string
	if g.Invite != "" {
		links = "[" + v.text("help.invite") + "](" + g.Invite + ")"
	}
	if g.Install != "" {
		links = lines(links, "["+v.text("help.install")+"]("+g.Install+")")
	}
	return join("\n\n", v.text("help.first-game"), v.text("help.alone"), links)
}

func (v View) variantList() (text string) {
	for _, variant := range game.Variants() {
		text = lines(text, "- "+bold(v.variant(variant))+separator+v.variantRules(variant))
	}
	return text
}

// commandList gathers a topic's commands under their audiences, in the order in which those first appear.
func (v View) commandList(entries []HelpEntry, topic Topic) (text string) {
	var audiences []Audience
	lists := map[Audience]string{}
	for _, e := range entries {
		if e.Topic != topic {
			continue
		}
		if lists[e.Audience] == "" {
			audiences = append(audiences, e.Audience)
		}
		lists[e.Audience] += "\n`" + e.Usage + "` " + v.text(e.Key)
	}
	for _, audience := range audiences {
		text = lines(text, "### "+v.text("help."+string(audience))+lists[audience])
	}
	return text
}

// SeeBelow fills a private placeholder when the real answer turns out to be public.
func (v View) SeeBelow() discord.Message { return private(v.text("word.see-below")) }
