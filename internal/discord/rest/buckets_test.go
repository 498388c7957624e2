package rest

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe/internal/discord"
)

func TestNoRequestGoesThatTheHeadersRuleOut(t *testing.T) {
	var arrived atomic.Int32
	r := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-RateLimit-Bucket", "shared")
		w.Header().Set("X-RateLimit-Remaining", fmt.Sprint(max(0, 4-arrived.Add(1))))
		w.Header().Set("X-RateLimit-Reset-After", "60.5")
	})
	now := time.Now()
	r.transport.buckets.now = func() time.Time { return now }
	ask := func(method, path string) discord.Error {
		_, err := r.do(t.Context(), request{method: method, path: path})
		return discord.Refusal(err)
	}

	_ = ask(http.MethodPost, "/channels/1/messages")
	var edits sync.WaitGroup
	for n := range 10 {
		edits.Go(func() { _ = ask(http.MethodPatch, fmt.Sprint("/channels/1/messages/", n)) })
	}
	if edits.Wait(); arrived.Load() != 4 {
		t.Errorf("%d requests arrived, of 4 that were allowed", arrived.Load())
	}
	if got := ask(http.MethodPost, "/channels/1/messages"); !got.Foretold || got.RetryAfter != 60500*time.Millisecond {
		t.Errorf("another route of the bucket got %+v", got)
	}
	if ask(http.MethodPost, "/channels/2/messages").Foretold {
		t.Error("another channel was held back")
	}
	if now = now.Add(61 * time.Second); ask(http.MethodPost, "/channels/1/messages").Foretold {
		t.Error("the limit outlasted its reset")
	}
}
