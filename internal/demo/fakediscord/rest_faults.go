package fakediscord

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"strconv"
	"sync"
	"time"
)

// A Fault is something that goes wrong with REST requests.
type Fault struct {
	// Route is a regular expression for Request.Route, such as `POST /channels/\d+/messages$`.
	Route string
	// Times is how many requests it applies to. Zero means one.
	Times int

	// Delay passes before anything else. A request that the bot gives up on meanwhile is not carried out.
	Delay time.Duration
	// ResetAfter, if set, adds headers saying that the route's bucket has
	// Remaining requests left for that long.
	ResetAfter time.Duration
	Remaining  int

	// Status, if set, is the answer, and the request is not carried out.
	Status     int
	Done       bool          // it is carried out all the same
	Code       int           // Discord's error code, in the body
	RetryAfter time.Duration // for 429
	Global     bool          // for 429
	NotJSON    bool          // the body is a proxy's error page

	// Lag passes between carrying the request out and answering it.
	Lag time.Duration
	// Lose carries the request out, then cuts the connection instead of answering.
	Lose bool
	// Hold carries the request out, then keeps the answer until Release.
	Hold bool
}

// An Injection is a Fault that is waiting for requests to match.
type Injection struct {
	Fault

	discord  *Discord
	route    *regexp.Regexp
	matched  int
	applied  int
	released chan struct{}
	release  sync.Once
}

// Inject arranges a fault for the next requests that match. Of several, the oldest goes first.
func (d *Discord) Inject(f Fault) (*Injection, error) {
	route, err := regexp.Compile(f.Route)
	if err != nil {
		return nil, fmt.Errorf("the fault's route: %w", err)
	}
	defer d.change()()
	f.Times = cmp.Or(f.Times, 1)
	i := &Injection{Fault: f, discord: d, route: route, released: make(chan struct{})}
	d.faults = append(d.faults, i)
	return i, nil
}

// Wait waits until the fault has been applied all its Times: each request has been
// refused, or else carried out.
func (i *Injection) Wait(ctx context.Context) error {
	return i.discord.Await(ctx, func() bool {
		defer i.discord.read()()
		return i.applied == i.Times
	})
}

// Release lets held answers go, and spares the requests that the fault has not yet matched.
func (i *Injection) Release() {
	defer i.discord.change()()
	i.matched = i.Times
	i.release.Do(func() { close(i.released) })
}

// ChooseFaults has choose decide what goes wrong with each request that no injected fault matches; nil ends that.
// It runs on the request's own goroutine, without the lock, so it may block to let other requests overtake:
// the request is then carried out even if the bot has given up on it. Route and Times are not read.
func (d *Discord) ChooseFaults(choose func(Request) Fault) {
	defer d.change()()
	d.chooseFault = choose
}

// takeFault returns the fault for a request, or a harmless one if none matches.
func (d *Discord) takeFault(route string) *Injection {
	for _, i := range d.faults {
		if i.matched < i.Times && i.route.MatchString(route) {
			i.matched++
			return i
		}
	}
	return &Injection{discord: d}
}

// before runs without the lock, and reports whether to carry the request out.
func (i *Injection) before(w http.ResponseWriter, r *http.Request) bool {
	if i.Delay > 0 {
		select {
		case <-time.After(i.Delay):
		case <-r.Context().Done():
			i.markApplied()
			return false
		}
	}
	if i.ResetAfter > 0 {
		w.Header().Set("X-RateLimit-Remaining", strconv.Itoa(i.Remaining))
		w.Header().Set("X-RateLimit-Reset-After", fmt.Sprint(i.ResetAfter.Seconds()))
	}
	if i.Status != 0 && !i.Done {
		i.refuse(w)
		i.markApplied()
		return false
	}
	return true
}

// after runs without the lock, once the request is carried out, and reports whether to give the true answer.
func (i *Injection) after(w http.ResponseWriter, r *http.Request) bool {
	i.markApplied()
	time.Sleep(i.Lag)
	if i.Hold {
		select {
		case <-i.released:
		case <-r.Context().Done():
		}
	}
	if i.Lose {
		panic(http.ErrAbortHandler)
	}
	if i.Status != 0 {
		i.refuse(w)
	}
	return i.Status == 0
}

func (i *Injection) markApplied() {
	defer i.discord.change()()
	i.applied++
}

func (f Fault) refuse(w http.ResponseWriter) {
	body := encode(refusal{Code: f.Code, Message: http.StatusText(f.Status)})
	if f.Status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", fmt.Sprint(math.Ceil(f.RetryAfter.Seconds())))
		w.Header().Set("X-RateLimit-Scope", "user")
		if f.Global {
			w.Header().Set("X-RateLimit-Scope", "global")
			w.Header().Set("X-RateLimit-Global", "true")
		}
		body = encode(struct {
			Message    string  `json:"message"`
			RetryAfter float64 `json:"retry_after"`
			Global     bool    `json:"global"`
		}{"You are being rate limited.", f.RetryAfter.Seconds(), f.Global})
	}
	if f.NotJSON {
		http.Error(w, "<html>"+http.StatusText(f.Status)+"</html>", f.Status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(f.Status)
	_, _ = w.Write(body) // fails only if the bot hung up
}
