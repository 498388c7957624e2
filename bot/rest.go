package bot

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

const (
	userAgent    = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"
	requestLimit = 10 * time.Second
)

// rest makes every HTTP call to Discord.
type rest struct {
	client  *http.Client
	direct  http.RoundTripper // The client's TLS and proxy, for the gateway.
	pacer   *pacer
	buckets *buckets
	skew    *skew
	token   string
	self    id.Application // Also the bot's ID as a member. Known once the token is checked.
}

func newREST(apiURL, token string) *rest {
	t := newTransport(apiURL)
	return &rest{client: &http.Client{Transport: t}, direct: t.Transport, pacer: t.pacer, buckets: t.buckets, skew: t.skew, token: "Bot " + token}
}

type request struct {
	method, path string
	token        string // Empty on an interaction's routes, whose path has their own.
	body         any
	files        []discord.File
}

type response []byte

// do uses a session of its own. A shared one would keep a rate-limit bucket for
// every interaction for ever, make edits wait for each other, and retry unseen.
func (r *rest) do(ctx context.Context, req request) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	contentType, body, err := req.encode()
	if err != nil {
		return nil, err
	}
	session := &discordgo.Session{Client: r.client, UserAgent: userAgent, Token: req.token, Ratelimiter: discordgo.NewRatelimiter()}
	bucket := session.Ratelimiter.LockBucket("")
	body, err = session.RequestWithLockedBucket(req.method, discordgo.EndpointAPI+req.path[1:], contentType, body, bucket, 0, discordgo.WithContext(ctx))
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

// message returns the ID of the message that a request made, or 0 if Discord did not say.
func (r response) message() id.Message {
	var made struct {
		ID          id.Message `json:"id,string"`
		Interaction struct {
			Message id.Message `json:"response_message_id,string"`
		} `json:"interaction"`
	}
	if len(r) == 0 || json.Unmarshal(r, &made) != nil {
		return 0
	}
	return max(made.ID, made.Interaction.Message)
}
