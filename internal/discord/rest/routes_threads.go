package rest

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

const (
	announcementThread = 10
	publicThread       = 11
	minutesADay        = 24 * 60
)

type newThread struct {
	Name         string `json:"name"`
	Type         int    `json:"type,omitempty"`
	ArchiveAfter int    `json:"auto_archive_duration"` // In idle minutes.
}

// OpenThread starts a thread on a message, whose ID the thread shares. It is safe to repeat.
func (c *Client) OpenThread(ctx context.Context, parent, thread id.Channel, name string) error {
	path := fmt.Sprintf("/channels/%d/messages/%d/threads", parent, thread)
	_, err := c.send(ctx, http.MethodPost, path, newThread{Name: name, ArchiveAfter: 3 * minutesADay})
	if discord.Refusal(err).Code == discord.ThreadExists {
		return nil
	}
	return err
}

// MakeThread starts a thread without a message. The request must name the type
// of thread that suits the parent, which can change at any time, so it tries the
// usual type first and the announcement type if Discord refuses that.
func (c *Client) MakeThread(ctx context.Context, parent id.Channel, name string) (id.Channel, error) {
	thread, err := c.makeThread(ctx, parent, name, publicThread)
	if code := discord.Refusal(err).Code; code == discord.InvalidBody || code == discord.WrongChannelType {
		return c.makeThread(ctx, parent, name, announcementThread)
	}
	return thread, err
}

func (c *Client) makeThread(ctx context.Context, parent id.Channel, name string, kind int) (id.Channel, error) {
	path := fmt.Sprintf("/channels/%d/threads", parent)
	res, err := c.send(ctx, http.MethodPost, path, newThread{name, kind, 3 * minutesADay})
	if err != nil {
		return 0, err
	}
	thread := id.Channel(res.sent().ID) // A thread has its ID in the same field as a message.
	if thread == 0 {
		return 0, errors.New("the answer names no thread")
	}
	return thread, nil
}

// SetArchived archives a thread, or brings it back.
func (c *Client) SetArchived(ctx context.Context, thread id.Channel, archived bool) error {
	body := map[string]bool{"archived": archived}
	_, err := c.send(ctx, http.MethodPatch, fmt.Sprintf("/channels/%d", thread), body)
	return err
}
