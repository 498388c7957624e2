package rest

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

// Post sends a message, unless Discord has had the nonce within a few minutes.
func (c *Client) Post(ctx context.Context, channel id.Channel, m discord.Message, nonce string) (id.Message, error) {
	body := m.Body()
	body.Nonce = nonce
	body.EnforceNonce = true
	path := fmt.Sprintf("/channels/%d/messages", channel)
	res, err := c.do(ctx, request{method: http.MethodPost, path: path, token: c.token, body: body, files: m.Files})
	if err != nil {
		return 0, err
	}
	message := res.sent().ID
	if message == 0 {
		return 0, errors.New("the answer names no message")
	}
	return message, nil
}

// Redraw edits a message through its channel.
func (c *Client) Redraw(ctx context.Context, channel id.Channel, message id.Message, m discord.Message) error {
	path := fmt.Sprintf("/channels/%d/messages/%d", channel, message)
	_, err := c.do(ctx, request{method: http.MethodPatch, path: path, token: c.token, body: m.Body(), files: m.Files})
	return err
}

// RedrawByToken edits the message that a token is for.
func (c *Client) RedrawByToken(ctx context.Context, token discord.Token, m discord.Message) error {
	_, err := c.editByToken(ctx, token, m)
	return err
}

func (c *Client) editByToken(ctx context.Context, token discord.Token, m discord.Message) (discord.Sent, error) {
	m.Private = false // An edit cannot change who sees a message.
	which := "@original"
	if token.FollowUp != 0 {
		which = fmt.Sprint(token.FollowUp)
	}
	path := fmt.Sprintf("/webhooks/%d/%s/messages/%s", token.Application, token.Secret, which)
	res, err := c.do(ctx, request{method: http.MethodPatch, path: path, body: m.Body(), files: m.Files})
	return res.sent(), err
}

// Answer gives an interaction's first answer, and describes its message if that is wanted.
func (c *Client) Answer(ctx context.Context, i *discord.Interaction, callback discord.Callback, wantID bool) (discord.Sent, error) {
	path := fmt.Sprintf("/interactions/%d/%s/callback", i.ID, i.Token)
	if wantID {
		path += "?with_response=true"
	}
	res, err := c.do(ctx, request{method: http.MethodPost, path: path, body: callback, files: callback.Files})
	return res.sent(), err
}

// Edit changes an interaction's first answer, or the message that was clicked.
func (c *Client) Edit(ctx context.Context, i *discord.Interaction, m discord.Message) (discord.Sent, error) {
	return c.editByToken(ctx, i.FirstAnswer(), m)
}

// FollowUp sends a further answer.
func (c *Client) FollowUp(ctx context.Context, i *discord.Interaction, m discord.Message) (discord.Sent, error) {
	return c.PostByToken(ctx, i.FirstAnswer(), m)
}

// PostByToken sends a follow-up.
func (c *Client) PostByToken(ctx context.Context, token discord.Token, m discord.Message) (discord.Sent, error) {
	path := fmt.Sprintf("/webhooks/%d/%s", token.Application, token.Secret)
	res, err := c.do(ctx, request{method: http.MethodPost, path: path, body: m.Body(), files: m.Files})
	return res.sent(), err
}
