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

// OpenThread hangs a thread on the message that has the same ID, so it may be repeated.
func (c *Client) OpenThread(ctx context.Context, parent, thread id.Channel, name string) error {
	path := fmt.Sprintf("/channels/%d/messages/%d/threads", parent, thread)
	_, err := c.send(ctx, http.MethodPost, path, newThread{Name: name, ArchiveAfter: 3 * minutesADay})
	if discord.Refusal(err).Code == discord.ThreadExists {
		return nil
	}
	return err
}

// MakeThread must name the type that suits the parent. Announcement channels are
// rare, and any text channel can become one, so it lets Discord say.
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
	thread := id.Channel(res.sent().ID) // Its ID stands where a message's does.
	if err == nil && thread == 0 {
		err = errors.New("the answer names no thread")
	}
	return thread, err
}

// SetArchived archives a thread, or brings it back.
func (c *Client) SetArchived(ctx context.Context, thread id.Channel, archived bool) error {
	body := map[string]bool{"archived": archived}
	_, err := c.send(ctx, http.MethodPatch, fmt.Sprintf("/channels/%d", thread), body)
	return err
}
