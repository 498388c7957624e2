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

// A route is one kind of request to one owner of limits.
type route struct{ kind, owner string }

// routeOf reports false for what is asked only once, such as an interaction's first answer.
func routeOf(method, path string) (route, bool) {
	parts := limitedPath.FindStringSubmatch(path)
	if parts == nil {
		return route{}, false
	}
	owners := parts[1][:len("/guilds")] // Enough to tell the three apart.
	return route{kind: method + owners + anyID.ReplaceAllString(parts[2], "*"), owner: parts[1]}, true
}

// buckets keep to what Discord's headers say of each route's limit. A route
// has one request out at a time, so that the next knows what is left.
type buckets struct {
	now func() time.Time

	mu     sync.Mutex
	busy   map[route]chan struct{}           // Closed when the request is back.
	names  map[string]string                 // Discord's, by kind of route. Kinds of one name share a limit.
	usedUp *ttlcache.Cache[route, time.Time] // Until when, by that name.
}

func newBuckets(now func() time.Time) *buckets {
	usedUp := ttlcache.New(ttlcache.WithDisableTouchOnHit[route, time.Time]())
	return &buckets{now: now, busy: map[route]chan struct{}{}, names: map[string]string{}, usedUp: usedUp}
}

// enter waits for the route's turn, which leave must end. It refuses what Discord
// would, rather than wait for a limit that may last minutes.
func (b *buckets) enter(ctx context.Context, r route) error {
	for {
		back, err := b.try(r)
		if back == nil {
			return err
		}
		select {
		case <-back:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (b *buckets) try(r route) (<-chan struct{}, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if back, out := b.busy[r]; out {
		return back, nil
	}
	if until := b.usedUp.Get(b.bucket(r)); until != nil {
		if left := until.Value().Sub(b.now()); left > 0 {
			return nil, discord.Error{Status: http.StatusTooManyRequests, RetryAfter: left, Foretold: true, Body: "the limit is used up"}
		}
	}
	b.busy[r] = make(chan struct{})
	return nil, nil
}

// leave takes the response, or nil if there was none, and the wait that a 429 asked for.
func (b *buckets) leave(r route, res *http.Response, wait time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	close(b.busy[r])
	if delete(b.busy, r); res == nil {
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

func (b *buckets) bucket(r route) route { return route{cmp.Or(b.names[r.kind], r.kind), r.owner} }
