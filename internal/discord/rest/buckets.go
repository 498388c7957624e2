package rest

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"strconv"
	"sync"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"tictactoe/internal/discord"
)

var (
	// Each channel, server and interaction token has limits of its own.
	limitedPath = regexp.MustCompile(`^/v\d+(/(?:channels|guilds)/\d+|/webhooks/\d+/[^/]+)(.*)`)
	anyID       = regexp.MustCompile(`\d+|@original`)
)

// A route is one kind of request to one channel, server or interaction token, which is its owner.
type route struct{ kind, owner string }

// routeOf returns false for a request that needs no bucket, such as an interaction's first answer.
func routeOf(method, path string) (route, bool) {
	parts := limitedPath.FindStringSubmatch(path)
	if parts == nil {
		return route{}, false
	}
	owner, rest := parts[1], parts[2]
	ownerType := owner[:len("/guilds")] // Enough to tell channels, guilds and webhooks apart.
	return route{kind: method + ownerType + anyID.ReplaceAllString(rest, "*"), owner: owner}, true
}

// buckets obey the rate limit that Discord's headers give for each route. A route
// has one request in flight at a time, so that the next knows how many are left.
type buckets struct {
	now func() time.Time

	mu     sync.Mutex
	busy   map[route]chan struct{}           // Closed when the route's request has finished.
	names  map[string]string                 // Discord's bucket name for each kind of route. Kinds with one name share a limit.
	usedUp *ttlcache.Cache[route, time.Time] // When each exhausted bucket is renewed.
}

func newBuckets(now func() time.Time) *buckets {
	usedUp := ttlcache.New(ttlcache.WithDisableTouchOnHit[route, time.Time]())
	return &buckets{now: now, busy: map[route]chan struct{}{}, names: map[string]string{}, usedUp: usedUp}
}

// enter waits for the route's turn, which leave must end. If the limit is used up,
// it returns the 429 that Discord would, as the wait may last minutes.
func (b *buckets) enter(ctx context.Context, r route) error {
	for {
		finished, err := b.try(r)
		if finished == nil {
			return err
		}
		select {
		case <-finished:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// try takes the route's turn. If another request has it, try returns a channel that closes when that one finishes.
func (b *buckets) try(r route) (<-chan struct{}, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if finished, inFlight := b.busy[r]; inFlight {
		return finished, nil
	}
	if until := b.usedUp.Get(b.bucket(r)); until != nil {
		if left := until.Value().Sub(b.now()); left > 0 {
			return nil, discord.Error{
				Status:     http.StatusTooManyRequests,
				RetryAfter: left,
				NotSent:    true,
				Body:       "the limit is used up",
			}
		}
	}
	b.busy[r] = make(chan struct{})
	return nil, nil
}

// leave ends the route's turn. It takes the response, or nil if there was none, and the wait that a 429 asked for.
func (b *buckets) leave(r route, res *http.Response, wait time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	close(b.busy[r])
	delete(b.busy, r)
	if res == nil {
		return
	}
	if name := res.Header.Get("X-RateLimit-Bucket"); name != "" {
		b.names[r.kind] = name
	}
	seconds, err := strconv.ParseFloat(res.Header.Get("X-RateLimit-Reset-After"), 64)
	if err == nil && res.Header.Get("X-RateLimit-Remaining") == "0" {
		wait = max(wait, time.Duration(seconds*float64(time.Second)))
	}
	if wait > 0 { // A 429 can come while the headers say that requests remain.
		b.usedUp.DeleteExpired()
		b.usedUp.Set(b.bucket(r), b.now().Add(wait), wait)
	}
}

// bucket returns the key under which the route's limit is kept.
func (b *buckets) bucket(r route) route {
	return route{kind: cmp.Or(b.names[r.kind], r.kind), owner: r.owner}
}
