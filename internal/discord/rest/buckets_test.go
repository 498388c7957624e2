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
	edits.Wait()
	if arrived.Load() != 4 {
		t.Errorf("%d requests arrived, of 4 that were allowed", arrived.Load())
	}
	if got := ask(http.MethodPost, "/channels/1/messages"); !got.NotSent || got.RetryAfter != 60500*time.Millisecond {
		t.Errorf("another route of the bucket got %+v", got)
	}
	if ask(http.MethodPost, "/channels/2/messages").NotSent {
		t.Error("another channel was held back")
	}
	now = now.Add(61 * time.Second)
	if ask(http.MethodPost, "/channels/1/messages").NotSent {
		t.Error("the limit outlasted its reset")
	}
}

func TestA429IsWaitedOutThoughRequestsRemain(t *testing.T) {
	var arrived atomic.Int32
	r := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
		arrived.Add(1)
		w.Header().Set("X-RateLimit-Remaining", "4")
		w.Header().Set("X-RateLimit-Reset-After", "1")
		http.Error(w, `{"retry_after": 30}`, http.StatusTooManyRequests)
	})
	now := time.Now()
	r.transport.buckets.now = func() time.Time { return now }
	for _, step := range []struct {
		after   time.Duration
		channel int
		want    int32
	}{{0, 1, 1}, {29 * time.Second, 1, 1}, {0, 2, 2}, {2 * time.Second, 1, 3}} {
		now = now.Add(step.after)
		_, err := r.do(t.Context(), request{method: http.MethodPost, path: fmt.Sprintf("/channels/%d/messages", step.channel)})
		if arrived.Load() != step.want || discord.Refusal(err).RetryAfter <= 0 {
			t.Fatalf("at step %+v, %d requests have arrived, and the error is %v", step, arrived.Load(), err)
		}
	}
}
