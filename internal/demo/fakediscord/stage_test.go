package fakediscord_test

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"tictactoe/internal/demo/fakediscord"
)

// A stage is a stand-in with one server, and a bare discordgo session that the test operates by hand.
type stage struct {
	*testing.T
	ctx      context.Context
	discord  *fakediscord.Discord
	general  *fakediscord.Channel
	alice    fakediscord.Client
	bot      *discordgo.Session
	appID    string
	incoming chan *discordgo.Event
	skipped  atomic.Int64 // nanoseconds that the clock has jumped
}

func newStage(t *testing.T, options fakediscord.Options) *stage {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	s := &stage{T: t, ctx: ctx}
	options.Now = func() time.Time { return time.Now().Add(time.Duration(s.skipped.Load())) }
	s.discord = must(fakediscord.Start(options))
	t.Cleanup(s.discord.Close)
	s.general = s.discord.Server("club").Channel("general")
	s.alice = s.discord.Member("alice").In(s.general)
	s.appID = s.discord.Member(fakediscord.BotName).ID
	s.bot, s.incoming = s.newSession()
	return s
}

// connectedStage has the bot on the gateway, with sampleCommands registered.
func connectedStage(t *testing.T) *stage {
	s := newStage(t, fakediscord.Options{})
	s.ok(s.bot.Open())
	must(s.bot.ApplicationCommandBulkOverwrite(s.appID, "", sampleCommands))
	return s
}

func (s *stage) newSession() (*discordgo.Session, chan *discordgo.Event) {
	session := must(discordgo.New("Bot " + fakediscord.Token))
	session.Client = &http.Client{Transport: redirect{must(url.Parse(s.discord.APIURL()))}}
	session.Identify.Intents = discordgo.IntentGuilds
	session.ShouldReconnectOnError, session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, false, 0
	session.SyncEvents, session.LogLevel = true, -1
	incoming := make(chan *discordgo.Event, 100)
	session.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) { incoming <- e })
	return session, incoming
}

type redirect struct{ to *url.URL }

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host = r.to.Scheme, r.to.Host
	return http.DefaultTransport.RoundTrip(request)
}

// next skips to the next event of that type.
func (s *stage) next(incoming chan *discordgo.Event, kind string) *discordgo.Event {
	s.Helper()
	for {
		select {
		case e := <-incoming:
			if e.Type == kind {
				return e
			}
		case <-s.ctx.Done():
			s.Fatalf("no %s arrived", kind)
		}
	}
}

// received is the bot's side of what a member has just sent.
func (s *stage) received(_ *fakediscord.Interaction, err error) *discordgo.Interaction {
	s.Helper()
	s.ok(err)
	return s.next(s.incoming, "INTERACTION_CREATE").Struct.(*discordgo.InteractionCreate).Interaction
}

func (s *stage) respond(i *discordgo.Interaction, kind discordgo.InteractionResponseType, data discordgo.InteractionResponseData) error {
	return s.bot.InteractionRespond(i, &discordgo.InteractionResponse{Type: kind, Data: &data})
}

func (s *stage) lastSeen() fakediscord.Message {
	events := s.discord.Events()
	return events[len(events)-1].Message
}

func (s *stage) ok(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// refused checks that the bot was given the code, and that it went down as a violation.
func (s *stage) refused(err error, code int) {
	s.Helper()
	if rest, ok := errors.AsType[*discordgo.RESTError](err); !ok || rest.Message == nil || rest.Message.Code != code {
		s.Fatalf("got %v, want error code %d", err, code)
	}
	violations := s.discord.Log().Violations
	equal(s, violations[len(violations)-1].Code, code)
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errorOf[T any](_ T, err error) error { return err }

func row(buttons ...discordgo.MessageComponent) []discordgo.MessageComponent {
	return []discordgo.MessageComponent{discordgo.ActionsRow{Components: buttons}}
}

type (
	option  = discordgo.ApplicationCommandOption
	options = []*discordgo.ApplicationCommandOption
	choices = []*discordgo.ApplicationCommandOptionChoice
)

var sampleCommands = []*discordgo.ApplicationCommand{
	{Name: "help", Description: "Explain"},
	{Name: "Judge board", Type: discordgo.MessageApplicationCommand},
	{Name: "move", Description: "Play", Options: options{
		{Name: "square", Description: "Where", Type: discordgo.ApplicationCommandOptionString, Required: true, Autocomplete: true, MaxLength: 5},
	}},
	{Name: "judge-file", Description: "Judge", Options: options{
		{Name: "file", Description: "Boards", Type: discordgo.ApplicationCommandOptionAttachment, Required: true},
	}},
	{Name: "challenge", Description: "Start", DMPermission: new(false), Options: options{
		{Name: "opponent", Description: "Who", Type: discordgo.ApplicationCommandOptionUser},
		{Name: "clock", Description: "Time", Type: discordgo.ApplicationCommandOptionInteger, Choices: choices{{Name: "1 minute", Value: 60}}},
		{Name: "thread", Description: "Aside", Type: discordgo.ApplicationCommandOptionBoolean},
	}},
	{Name: "tournament", Description: "Events", DefaultMemberPermissions: new(int64(discordgo.PermissionManageEvents)), Options: options{
		{Name: "create", Description: "Open", Type: discordgo.ApplicationCommandOptionSubCommand, Options: options{
			{Name: "name", Description: "Title", Type: discordgo.ApplicationCommandOptionString, Required: true},
			{Name: "rounds", Description: "Length", Type: discordgo.ApplicationCommandOptionInteger, MinValue: new(1.0), MaxValue: 9},
		}},
	}},
}
