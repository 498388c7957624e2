package fakediscord_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/demo/fakediscord"
)

const reply = discordgo.InteractionResponseChannelMessageWithSource

func TestMessagesOverTheLimitsAreRefused(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	a := discordgo.Button{Label: "A", CustomID: "a"}
	long := &discordgo.MessageEmbed{Description: strings.Repeat("x", 3001)}
	for _, m := range []discordgo.MessageSend{
		{Content: strings.Repeat("é", 2001)},
		{Embeds: []*discordgo.MessageEmbed{long, long}},
		{Embeds: []*discordgo.MessageEmbed{{Image: &discordgo.MessageEmbedImage{URL: "attachment://absent.png"}}}},
		{Components: row(a, a)},
		{Components: row()},
		{Components: row(discordgo.Button{CustomID: "blank"})},
		{Components: row(discordgo.Button{Label: "A", CustomID: strings.Repeat("x", 101)})},
		{Components: row(discordgo.Button{Label: "A", CustomID: "a", Emoji: &discordgo.ComponentEmoji{}})},
		{Content: "hi", AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{"users"}, Users: []string{"1"}}},
	} {
		s.refused(errorOf(s.bot.ChannelMessageSendComplex(s.general.ID, &m)), 50035)
	}
	s.refused(errorOf(s.bot.ChannelMessageSend(s.general.ID, " ")), 50006)
	s.refused(errorOf(s.bot.Channel(s.general.ID)), 0)
	equal(t, len(s.discord.Events()), 0)
	must(s.bot.ChannelMessageSend(s.general.ID, strings.Repeat("é", 2000)))

	s.bot.Token = "Bot wrong"
	s.refused(errorOf(s.bot.ChannelMessageSend(s.general.ID, "hi")), 0)
}

func TestBadCommandsAreRefused(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	text := func(name string, required bool) *option {
		return &option{Name: name, Description: "d", Type: discordgo.ApplicationCommandOptionString, Required: required}
	}
	offering := func(choice discordgo.ApplicationCommandOptionChoice) options {
		o := text("a", true)
		o.Choices = choices{&choice}
		return options{o}
	}
	for _, c := range []discordgo.ApplicationCommand{
		{Name: "Judge", Description: "d"},
		{Name: "judge"},
		{Name: "Judge board", Type: discordgo.MessageApplicationCommand, Description: "d"},
		{Name: "judge", Description: "d", Options: options{text("a", false), text("b", true)}},
		{Name: "judge", Description: "d", Options: options{text("a", true), text("a", true)}},
		{Name: "judge", Description: "d", DescriptionLocalizations: &map[discordgo.Locale]string{"es": "d"}},
		{Name: "judge", Description: "d", DescriptionLocalizations: &map[discordgo.Locale]string{"de": strings.Repeat("d", 101)}},
		{Name: "judge", Description: "d", Options: offering(discordgo.ApplicationCommandOptionChoice{Name: "n", Value: 1})},
		{Name: "judge", Description: "d", Options: offering(discordgo.ApplicationCommandOptionChoice{
			Name: "n", Value: "v", NameLocalizations: map[discordgo.Locale]string{"de": ""},
		})},
	} {
		s.refused(errorOf(s.bot.ApplicationCommandBulkOverwrite(s.appID, "", []*discordgo.ApplicationCommand{&c})), 50035)
	}
	s.refused(errorOf(s.bot.ApplicationCommandBulkOverwrite(s.appID, "404", sampleCommands)), 50001)

	must(s.bot.ApplicationCommandBulkOverwrite(s.appID, s.general.Server.ID, sampleCommands))
	equal(t, len(must(s.bot.ApplicationCommands(s.appID, s.general.Server.ID))), len(sampleCommands))
	equal(t, len(s.discord.Commands(nil)), 0)
}

func TestAnInteractionIsAnsweredOnceAndItsTokenExpires(t *testing.T) {
	s := connectedStage(t)
	i := s.received(s.alice.Slash("/help"))
	hello := discordgo.InteractionResponseData{Content: "hello"}
	s.refused(errorOf(s.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "early"})), 10015)
	s.refused(s.respond(i, discordgo.InteractionResponseUpdateMessage, hello), 50035)
	s.ok(s.respond(i, reply, hello))
	s.refused(s.respond(i, reply, hello), fakediscord.AlreadyAcknowledged)

	s.ok(s.bot.InteractionResponseDelete(i))
	equal(t, len(s.alice.Messages()), 0)
	s.refused(errorOf(s.bot.InteractionResponseEdit(i, &discordgo.WebhookEdit{Content: new("gone")})), 10008)
	s.skipped.Add(int64(16 * time.Minute))
	s.refused(errorOf(s.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "late"})), 50027)
}

func TestALateAnswerIsRefused(t *testing.T) {
	s := connectedStage(t)
	sent, err := s.alice.Slash("/help")
	i := s.received(sent, err)
	if err := sent.Wait(s.ctx); !errors.Is(err, fakediscord.ErrNoAnswer) {
		t.Errorf("got %v, want ErrNoAnswer", err)
	}
	s.refused(s.respond(i, reply, discordgo.InteractionResponseData{Content: "late"}), 10062)
}

func TestADeferralFixesVisibilityAndPingsNobody(t *testing.T) {
	s := connectedStage(t)
	sent, err := s.alice.Slash("/help")
	i := s.received(sent, err)
	s.ok(s.respond(i, discordgo.InteractionResponseDeferredChannelMessageWithSource, discordgo.InteractionResponseData{}))
	impatient, cancel := context.WithCancel(s.ctx)
	cancel()
	if sent.Wait(impatient) == nil {
		t.Error("an unfilled deferral counted as an answer")
	}

	must(s.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: i.Member.Mention(), Flags: discordgo.MessageFlagsEphemeral}))
	s.ok(sent.Wait(s.ctx))
	m := s.lastSeen()
	equal(t, s.discord.WithNames(m.Content), "@alice")
	equal(t, m.PrivateTo, "")
	equal(t, m.Pinged, nil)
}

func TestWhoIsPinged(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	bob, carol := s.discord.Member("bob").ID, s.discord.Member("carol").ID
	for allowed, want := range map[*discordgo.MessageAllowedMentions][]string{
		nil: {"everyone", "bob", "carol"},
		{Parse: []discordgo.AllowedMentionType{}}: nil,
		{Users: []string{carol}}:                  {"carol"},
	} {
		must(s.bot.ChannelMessageSendComplex(s.general.ID, &discordgo.MessageSend{Content: "@everyone <@" + bob + "> <@" + carol + ">", AllowedMentions: allowed}))
		equal(t, s.lastSeen().Pinged, want)
	}
}

func TestFilesPileUpUnlessListed(t *testing.T) {
	s := connectedStage(t)
	picture := func() []*discordgo.File {
		return []*discordgo.File{{Name: "board.png", Reader: strings.NewReader("png")}}
	}
	i := s.received(s.alice.Slash("/help"))
	contentType, body, err := discordgo.MultipartBodyWithJSON(
		json.RawMessage(`{"type":4,"data":{"attachments":[{"id":0,"description":"A board"}]}}`), picture())
	s.ok(err)
	url := discordgo.EndpointInteractionResponse(i.ID, i.Token) + "?with_response=true"
	response := must(s.bot.RequestWithLockedBucket(http.MethodPost, url, contentType, body, s.bot.Ratelimiter.LockBucket(url), 0))
	var answer struct {
		Resource struct{ Message discordgo.Message }
	}
	s.ok(json.Unmarshal(response, &answer))
	equal(t, answer.Resource.Message.ID, s.lastSeen().ID)
	equal(t, s.lastSeen().Files[0].AltText, "A board")

	must(s.bot.InteractionResponseEdit(i, &discordgo.WebhookEdit{Files: picture()}))
	equal(t, len(s.lastSeen().Files), 2)
	must(s.bot.InteractionResponseEdit(i, &discordgo.WebhookEdit{Files: picture(), Attachments: &[]*discordgo.MessageAttachment{}}))
	equal(t, len(s.lastSeen().Files), 1)
}

func TestANonceHoldsForMinutes(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	post := func() int {
		must(s.bot.Request(http.MethodPost, discordgo.EndpointChannelMessages(s.general.ID),
			json.RawMessage(`{"content":"once","nonce":"n","enforce_nonce":true}`)))
		return len(s.alice.Messages())
	}
	equal(t, []int{post(), post()}, []int{1, 1})
	s.skipped.Add(int64(10 * time.Minute))
	equal(t, post(), 2)
}

func TestChannelRoutesNeedPermissions(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	starter := must(s.bot.ChannelMessageSend(s.general.ID, "game"))
	startThread := func(channelID, messageID string) error {
		return errorOf(s.bot.MessageThreadStart(channelID, messageID, "game", 60))
	}
	post := func(channelID string) error {
		return errorOf(s.bot.ChannelMessageSendComplex(channelID, &discordgo.MessageSend{
			Embeds: []*discordgo.MessageEmbed{{Title: "t"}},
			Files:  []*discordgo.File{{Name: "f", Reader: strings.NewReader("f")}},
		}))
	}
	for denied, code := range map[fakediscord.Permission]int{
		fakediscord.ViewChannel: 50001, fakediscord.SendMessages: 50013, fakediscord.EmbedLinks: 50013, fakediscord.AttachFiles: 50013,
	} {
		s.general.DenyBot(denied)
		s.refused(post(s.general.ID), code)
	}
	s.general.DenyBot(fakediscord.CreatePublicThreads)
	s.refused(startThread(s.general.ID, starter.ID), 50013)

	s.general.DenyBot(fakediscord.SendMessages)
	s.ok(startThread(s.general.ID, starter.ID))
	s.refused(startThread(s.general.ID, starter.ID), 160004)
	thread := s.general.Server.Channel("game")
	equal(t, thread.ID, starter.ID)
	s.ok(post(thread.ID))
	s.refused(startThread(thread.ID, s.lastSeen().ID), 50024)
	s.general.DenyBot(fakediscord.SendInThreads)
	s.refused(post(thread.ID), 50013)

	s.general.Server.RemoveBot()
	s.refused(post(s.general.ID), 50001)
	s.general.Delete()
	s.refused(post(thread.ID), 10003)
}

func TestFaults(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	post := func() error { return errorOf(s.bot.ChannelMessageSend(s.general.ID, "hi")) }
	inject := func(f fakediscord.Fault) *fakediscord.Injection {
		f.Route = "POST /channels/"
		return must(s.discord.Inject(f))
	}

	inject(fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: 1500 * time.Millisecond, Times: 2})
	for range 2 {
		if limit, ok := errors.AsType[*discordgo.RateLimitError](post()); !ok || limit.RetryAfter != 1500*time.Millisecond {
			t.Errorf("got %v, want a rate limit of 1.5 s", limit)
		}
	}
	equal(t, len(s.alice.Messages()), 0)

	inject(fakediscord.Fault{Lose: true})
	if post() == nil {
		t.Error("a lost response arrived")
	}
	equal(t, len(s.alice.Messages()), 1)

	held := inject(fakediscord.Fault{Hold: true})
	result := make(chan error, 1)
	go func() { result <- post() }()
	s.ok(held.Wait(s.ctx))
	equal(t, []int{len(s.alice.Messages()), len(result)}, []int{2, 0})
	held.Release()
	s.ok(<-result)

	equal(t, len(s.discord.Log().Requests), 4)
	equal(t, len(s.discord.Log().Violations), 0)
}
