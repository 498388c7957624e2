package bot

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/fakediscord"
)

func restBefore(t *testing.T, handler http.HandlerFunc) *rest {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return newREST(server.URL, fakediscord.Token)
}

// This test is not parallel, as it weighs the heap.
func TestNothingIsKeptOfAnInteraction(t *testing.T) {
	r := restBefore(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // Pools empty in two steps.
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const interactions, tokenSize = 50, 20_000 // Huge tokens make a leak stand out.
	before := heap()
	for n := range interactions {
		i := &discord.Interaction{Token: fmt.Sprint(n, strings.Repeat("t", tokenSize))}
		if _, err := r.Answer(t.Context(), i, discord.Acknowledge(), false); err != nil {
			t.Fatal(err)
		}
	}
	if grown := heap() - before; grown > interactions*tokenSize/2 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	runtime.KeepAlive(r)
}

func TestEditsDoNotQueueBehindEachOther(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	r := newREST(s.APIURL(), fakediscord.Token)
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

func TestAProxyThatQuotesTheAddressGivesAwayNoToken(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"<p>no upstream for %s</p>", `{"message":"no upstream for %s"}`} {
		r := restBefore(t, func(w http.ResponseWriter, req *http.Request) {
			http.Error(w, fmt.Sprintf(page, req.URL), http.StatusBadGateway)
		})
		_, err := r.Answer(t.Context(), &discord.Interaction{Token: "secret"}, discord.Acknowledge(), false)
		if discord.Refusal(err).Status != http.StatusBadGateway || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v", err)
		}
	}
}
