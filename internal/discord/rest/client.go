// Package rest makes every HTTP call to Discord, within its rate limits. A refusal
// comes back as a [discord.Error], and no error holds a token.
package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"

// TimeLimit is how long one request may take.
const TimeLimit = 10 * time.Second

// A Client calls Discord as one bot. It is safe for concurrent use.
type Client struct {
	client    *http.Client
	transport *transport
	token     string
	self      id.Application // Also the bot's ID as a member. Known once [Client.Application] has been asked.
}

// New takes the clock by which refused requests are retried.
func New(apiURL, token string, now func() time.Time) *Client {
	t := newTransport(apiURL, now)
	return &Client{client: &http.Client{Transport: t}, transport: t, token: "Bot " + token}
}

// Close drops the idle connections.
func (c *Client) Close() { c.client.CloseIdleConnections() }

// Direct returns a transport with the client's TLS and proxy but no rate limits, for the gateway.
func (c *Client) Direct() http.RoundTripper { return c.transport.Transport }

// Share cuts this process's part of the global rate limit to the fraction of the shards that it runs.
func (c *Client) Share(ctx context.Context, ours, all int) { c.transport.pacer.share(ctx, ours, all) }

// Age returns how long ago Discord made an interaction that has just arrived.
func (c *Client) Age(i id.Interaction) time.Duration { return c.transport.skew.age(i) }

type request struct {
	method, path string
	token        string // Empty on an interaction's routes, whose path has their own.
	body         any
	files        []discord.File
}

type response []byte

func (c *Client) get(ctx context.Context, path string, into any) error {
	res, err := c.send(ctx, http.MethodGet, path, nil)
	if err != nil {
		return err
	}
	return json.Unmarshal(res, into)
}

// send makes a request with the bot's token.
func (c *Client) send(ctx context.Context, method, path string, body any) (response, error) {
	return c.do(ctx, request{method: method, path: path, token: c.token, body: body})
}

// do makes each request with a new discordgo session. A shared one would keep a rate-limit bucket for
// every interaction for ever, make edits wait for each other, and retry unseen.
func (c *Client) do(ctx context.Context, req request) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	contentType, body, err := req.encode()
	if err != nil {
		return nil, err
	}
	session := &discordgo.Session{
		Client:      c.client,
		UserAgent:   userAgent,
		Token:       req.token,
		Ratelimiter: discordgo.NewRatelimiter(),
	}
	bucket := session.Ratelimiter.LockBucket("")
	address := discordgo.EndpointAPI + req.path[1:]
	body, err = session.RequestWithLockedBucket(req.method, address, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	if refusal, refused := errors.AsType[discord.Error](err); refused {
		refusal.HadFiles = len(req.files) > 0
		return nil, refusal
	}
	return body, withoutURL(err)
}

func (req request) encode() (contentType string, body []byte, err error) {
	if req.body == nil {
		return "", nil, nil
	}
	if len(req.files) == 0 {
		body, err = json.Marshal(req.body)
		return "application/json", body, err
	}
	var files []*discordgo.File
	for _, f := range req.files {
		files = append(files, &discordgo.File{Name: f.Name, ContentType: f.Type, Reader: bytes.NewReader(f.Data)})
	}
	return discordgo.MultipartBodyWithJSON(req.body, files)
}

// withoutURL drops the address from an HTTP error, as it may hold a token.
func withoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

// sent describes the message that a request made. It is zero if Discord did not say.
func (r response) sent() discord.Sent {
	var made struct {
		ID          id.Message `json:"id,string"`
		Flags       int        `json:"flags"`
		Interaction struct {
			Message id.Message `json:"response_message_id,string"`
			Private bool       `json:"response_message_ephemeral"`
		} `json:"interaction"`
	}
	if len(r) == 0 || json.Unmarshal(r, &made) != nil {
		return discord.Sent{}
	}
	if made.ID != 0 {
		return discord.Sent{ID: made.ID, Private: made.Flags&discord.EphemeralFlag != 0}
	}
	return discord.Sent{ID: made.Interaction.Message, Private: made.Interaction.Private}
}
