package bot

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"tictactoe/internal/discord"
)

const (
	// Together these stay within Discord's 50 in any second.
	requestsPerSecond = 44
	requestBurst      = 4

	idleConnections = 256
	refusalBytes    = 2048
)

// A transport sits under discordgo. It sends the API's requests to the
// configured address, paces them, and turns each refusal into a discord.Error
// before discordgo can retry it or wrap it in an error that holds a token.
type transport struct {
	*http.Transport
	apiURL string
	pacer  *pacer
}

func newTransport(apiURL string) *transport {
	base := http.DefaultTransport.(*http.Transport).Clone()
	base.MaxIdleConns, base.MaxIdleConnsPerHost = idleConnections, idleConnections
	// Without pings, a dead HTTP/2 connection would swallow every answer for minutes.
	base.HTTP2 = &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second}
	return &transport{base, strings.TrimSuffix(apiURL, "/"), &pacer{limiter: rate.NewLimiter(requestsPerSecond, requestBurst)}}
}

func (t *transport) RoundTrip(req *http.Request) (res *http.Response, err error) {
	if path, ok := strings.CutPrefix(req.URL.String(), discordgo.EndpointDiscord+"api"); ok {
		req = req.WithContext(req.Context()) // A copy, since the original is the caller's.
		if req.URL, err = url.Parse(t.apiURL + path); err != nil {
			return nil, withoutURL(err)
		}
		req.Host = ""
	}
	counted := req.Header.Get("Authorization") != "" // Answers to interactions are exempt from the limit.
	if counted {
		if err := t.pacer.wait(req.Context()); err != nil {
			return nil, err
		}
	}
	if res, err = t.Transport.RoundTrip(req); err != nil || res.StatusCode < http.StatusBadRequest {
		return res, err
	}
	defer res.Body.Close()
	refusal, global := readRefusal(res)
	if counted && global {
		t.pacer.pause(refusal.RetryAfter)
	}
	return nil, refusal
}

func readRefusal(res *http.Response) (refusal discord.Error, global bool) {
	body, _ := io.ReadAll(io.LimitReader(res.Body, refusalBytes)) // The status alone says enough.
	var said struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	fromDiscord := json.Unmarshal(body, &said) == nil
	refusal = discord.Error{Status: res.StatusCode, Code: said.Code, Body: http.StatusText(res.StatusCode)}
	if fromDiscord { // A proxy's page may quote the address, and so a token.
		refusal.Body = string(body)
	}
	if res.StatusCode != http.StatusTooManyRequests {
		return refusal, false
	}
	if said.RetryAfter <= 0 {
		seconds, _ := strconv.ParseFloat(res.Header.Get("Retry-After"), 64)
		said.RetryAfter = max(seconds, 1)
	}
	refusal.RetryAfter = time.Duration(said.RetryAfter * float64(time.Second))
	return refusal, said.Global || !fromDiscord
}

// A pacer keeps the requests that carry the bot's token under the global limit.
type pacer struct {
	limiter     *rate.Limiter
	pausedUntil atomic.Pointer[time.Time]
}

func (p *pacer) setShare(share float64) {
	p.limiter.SetLimit(rate.Limit(requestsPerSecond * share))
	p.limiter.SetBurst(max(1, int(requestBurst*share)))
}

func (p *pacer) pause(d time.Duration) { p.pausedUntil.Store(new(time.Now().Add(d))) }

func (p *pacer) wait(ctx context.Context) error {
	for {
		if err := p.limiter.Wait(ctx); err != nil {
			return err
		}
		until := p.pausedUntil.Load()
		if until == nil || time.Now().After(*until) {
			return nil
		}
		if err := sleep(ctx, time.Until(*until)); err != nil {
			return err
		}
	}
}
