package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

func (r *rest) get(ctx context.Context, path string, into any) error {
	res, err := r.do(ctx, request{method: http.MethodGet, path: path, token: r.token})
	if err != nil {
		return err
	}
	return json.Unmarshal(res, into)
}

func (r *rest) Post(ctx context.Context, channel id.Channel, m discord.Message, nonce string) (id.Message, error) {
	body := m.Body()
	body.Nonce, body.EnforceNonce = nonce, true
	res, err := r.do(ctx, request{http.MethodPost, fmt.Sprintf("/channels/%d/messages", channel), r.token, body, m.Files})
	message := res.message()
	if err == nil && message == 0 {
		err = errors.New("the answer names no message")
	}
	return message, err
}

func (r *rest) Redraw(ctx context.Context, channel id.Channel, message id.Message, m discord.Message) error {
	_, err := r.do(ctx, request{http.MethodPatch, fmt.Sprintf("/channels/%d/messages/%d", channel, message), r.token, m.Body(), m.Files})
	return err
}

func (r *rest) RedrawByToken(ctx context.Context, token discord.Token, m discord.Message) error {
	_, err := r.editByToken(ctx, token, m)
	return err
}

func (r *rest) editByToken(ctx context.Context, token discord.Token, m discord.Message) (id.Message, error) {
	m.Private = false // The first answer has settled that.
	which := "@original"
	if token.FollowUp != 0 {
		which = fmt.Sprint(token.FollowUp)
	}
	path := fmt.Sprintf("/webhooks/%d/%s/messages/%s", token.Application, token.Secret, which)
	res, err := r.do(ctx, request{method: http.MethodPatch, path: path, body: m.Body(), files: m.Files})
	return res.message(), err
}

func (r *rest) Answer(ctx context.Context, i *discord.Interaction, c discord.Callback, wantID bool) (id.Message, error) {
	path := fmt.Sprintf("/interactions/%d/%s/callback", i.ID, i.Token)
	if wantID {
		path += "?with_response=true"
	}
	res, err := r.do(ctx, request{method: http.MethodPost, path: path, body: c, files: c.Files})
	return res.message(), err
}

func (r *rest) Edit(ctx context.Context, i *discord.Interaction, m discord.Message) (id.Message, error) {
	return r.editByToken(ctx, i.FirstAnswer(), m)
}

func (r *rest) FollowUp(ctx context.Context, i *discord.Interaction, m discord.Message) (id.Message, error) {
	return r.PostByToken(ctx, i.FirstAnswer(), m)
}

func (r *rest) PostByToken(ctx context.Context, token discord.Token, m discord.Message) (id.Message, error) {
	path := fmt.Sprintf("/webhooks/%d/%s", token.Application, token.Secret)
	res, err := r.do(ctx, request{method: http.MethodPost, path: path, body: m.Body(), files: m.Files})
	return res.message(), err
}

func (r *rest) Download(ctx context.Context, address string, limit int64) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	req.Header.Set("User-Agent", userAgent)
	res, err := r.client.Do(req)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer res.Body.Close()
	return io.ReadAll(http.MaxBytesReader(nil, res.Body, limit))
}
