package bot

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/discord"
	"tictactoe/internal/discord/rest"
)

func TestEditsDoNotQueueBehindEachOther(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	r := rest.New(s.APIURL(), fakediscord.Token, time.Now)
	held := s.inject(fakediscord.Fault{Route: "PATCH", Times: 60, Hold: true}) // More than the global limit, which exempts them.
	var edits sync.WaitGroup
	for n := range held.Times {
		edits.Go(func() {
			_, _ = r.Edit(s.ctx, &discord.Interaction{Token: fmt.Sprint(n)}, discord.Message{Content: "hi"})
		})
	}
	s.must(held.Wait(s.ctx))
	held.Release()
	edits.Wait()
}

func TestFailedAnswersLogNoToken(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]fakediscord.Fault{
		"cut": {Lose: true},
		"401": {Status: http.StatusUnauthorized, Code: 50027},
		"429": {Status: http.StatusTooManyRequests, RetryAfter: time.Hour},
		"502": {Status: http.StatusBadGateway, NotJSON: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			fault.Route, fault.Times = "callback", 100
			s.inject(fault)
			s.connect()
			_, err := s.Member("alice").In(s.general()).Slash("/help")
			s.must(err)
			s.awaitLogged("an answer did not get through", 1) // The stage searches the log as it closes.
		})
	}
}
