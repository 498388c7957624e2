package fakediscord_test

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/demo/fakediscord"
)

func TestOnlyTheBotsPublicMessagesAreEditedThroughTheChannel(t *testing.T) {
	s := connectedStage(t)
	edit := func(id string) error { return errorOf(s.bot.ChannelMessageEdit(s.general.ID, id, "edited")) }
	i := s.received(s.alice.Slash("/help"))
	s.ok(s.respond(i, reply, discordgo.InteractionResponseData{Content: "public"}))
	public := must(s.bot.InteractionResponse(i))
	private := must(s.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "private", Flags: discordgo.MessageFlagsEphemeral}))
	words := s.alice.Say("mine")

	s.refused(edit(private.ID), 10008)
	s.refused(edit(words.ID), 50005)
	must(s.bot.FollowupMessageEdit(i, private.ID, &discordgo.WebhookEdit{Content: new("by token")}))
	s.refused(errorOf(s.bot.FollowupMessageEdit(i, words.ID, &discordgo.WebhookEdit{Content: new("x")})), 10008)

	s.skipped.Add(int64(16 * time.Minute))
	s.refused(errorOf(s.bot.InteractionResponseEdit(i, &discordgo.WebhookEdit{Content: new("late")})), 50027)
	s.ok(edit(public.ID))
	equal(t, s.general.Messages()[0].Content, "edited")
	s.discord.DeleteMessage(public.ID)
	s.refused(edit(public.ID), 10008)
}

func TestAnEditKeepsFilesUnlessItListsThem(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	file := func() []*discordgo.File { return []*discordgo.File{{Name: "a.png", Reader: strings.NewReader("a")}} }
	m := must(s.bot.ChannelMessageSendComplex(s.general.ID, &discordgo.MessageSend{Files: file()}))
	edit := discordgo.MessageEdit{Channel: m.ChannelID, ID: m.ID, Files: file()}
	equal(t, len(must(s.bot.ChannelMessageEditComplex(&edit)).Attachments), 2)
	edit.Files, edit.Attachments = file(), &[]*discordgo.MessageAttachment{}
	equal(t, len(must(s.bot.ChannelMessageEditComplex(&edit)).Attachments), 1)
}

func TestArchivedThreads(t *testing.T) {
	s := connectedStage(t)
	open := func() (*discordgo.Channel, error) {
		return s.bot.MessageThreadStart(s.general.ID, s.alice.Say("here").ID, "table", 60)
	}
	s.general.Server.LimitThreads(1)
	id := must(open()).ID
	thread := s.general.Thread("table")
	s.refused(errorOf(open()), 160006)
	m := must(s.bot.ChannelMessageSend(id, "board"))

	must(s.bot.ChannelEdit(id, &discordgo.ChannelEdit{Archived: new(true)}))
	s.refused(errorOf(s.bot.ChannelMessageEdit(id, m.ID, "closed")), 50083)
	equal(t, errorOf(s.discord.Member("alice").In(thread).Slash("/help")) != nil, true)
	must(s.bot.ChannelMessageSend(id, "back"))
	must(s.bot.ChannelMessageEdit(id, m.ID, "closed"))

	s.refused(errorOf(s.bot.ChannelEdit(id, &discordgo.ChannelEdit{Locked: new(true)})), 50013)
	thread.Lock()
	s.refused(errorOf(s.bot.ChannelMessageSend(id, "back")), 160005)
	s.refused(errorOf(s.bot.ChannelEdit(id, &discordgo.ChannelEdit{Archived: new(false)})), 50013)
	must(open())
}

func TestMeddlingReordersAndFailsRequests(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	arrived, verdict, done := make(chan bool), make(chan fakediscord.Fault), make(chan error)
	s.discord.ChooseFaults(func(fakediscord.Request) fakediscord.Fault { arrived <- true; return <-verdict })
	go func() { done <- errorOf(s.bot.ChannelMessageSend(s.general.ID, "sent first")) }()
	<-arrived
	s.discord.ChooseFaults(nil)
	other, _ := s.newSession()
	must(other.ChannelMessageSend(s.general.ID, "sent second"))
	verdict <- fakediscord.Fault{Status: 500, Done: true}
	equal(t, <-done != nil, true)
	equal(t, s.general.Messages()[1].Content, "sent first")
}
