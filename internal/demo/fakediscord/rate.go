package fakediscord

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"time"
)

type rateLimit struct {
	most   int
	window time.Duration
}

var (
	globalLimit  = rateLimit{50, time.Second}
	channelLimit = rateLimit{5, 5 * time.Second} // Discord publishes no figure; this is the one commonly seen.

	exemptRoute  = regexp.MustCompile(`^\w+ /(interactions|webhooks|attachments)/`)
	channelRoute = regexp.MustCompile(`^(POST|PATCH) /channels/(\d+)/messages(/\d+)?$`)
)

// A bucket counts requests in a window, which ends by the real clock or by Options.Now, whichever is first.
type bucket struct {
	used           int
	ends, endsReal time.Time
}

// EnforceLimits turns rate limits on or off: 50 requests a second beside answers to interactions, and
// in each channel 5 posts and 5 edits in 5 seconds. A request over a limit is a Violation with code 429.
func (d *Discord) EnforceLimits(on bool) {
	defer d.change()()
	d.buckets = nil
	if on {
		d.buckets = map[string]bucket{}
	}
}

// spend counts a request. It returns how many are left, which is negative over the
// limit, and how long the window still lasts.
func (d *Discord) spend(key string, limit rateLimit) (left int, wait time.Duration) {
	b := d.buckets[key]
	now := d.options.Now()
	wait = min(b.ends.Sub(now), time.Until(b.endsReal))
	if wait <= 0 {
		b = bucket{ends: now.Add(limit.window), endsReal: time.Now().Add(limit.window)}
		wait = limit.window
	}
	b.used++
	d.buckets[key] = b
	return limit.most - b.used, wait.Truncate(time.Millisecond) + time.Millisecond
}

// throttle takes the lock, adds the rate-limit headers, and returns the refusal if the request is over a limit.
func (d *Discord) throttle(header http.Header, route string) (over Fault) {
	defer d.change()()
	if d.buckets == nil || exemptRoute.MatchString(route) {
		return over
	}
	left, wait := d.spend("", globalLimit)
	global := left < 0
	if parts := channelRoute.FindStringSubmatch(route); parts != nil && !global {
		left, wait = d.spend(parts[1]+parts[2], channelLimit)
		header.Set("X-RateLimit-Bucket", parts[1]+"-messages")
		header.Set("X-RateLimit-Limit", strconv.Itoa(channelLimit.most))
		header.Set("X-RateLimit-Remaining", strconv.Itoa(max(left, 0)))
		header.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", wait.Seconds()))
		header.Set("X-RateLimit-Reset", fmt.Sprintf("%.3f", float64(d.options.Now().Add(wait).UnixMilli())/1000))
	}
	if left >= 0 {
		return over
	}
	d.logViolation(route, http.StatusTooManyRequests, fmt.Sprintf("over the rate limit (global: %t)", global))
	return Fault{Status: http.StatusTooManyRequests, RetryAfter: wait, Global: global}
}
