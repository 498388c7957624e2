package bot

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

func (r *rest) OpenThread(ctx context.Context, parent, thread id.Channel, name string) error {
	path := fmt.Sprintf("/channels/%d/messages/%d/threads", parent, thread)
	_, err := r.do(ctx, request{method: http.MethodPost, path: path, token: r.token, body: newThread{Name: name, ArchiveAfter: 3 * minutesADay}})
	if discord.Refusal(err).Code == discord.ThreadExists {
		return nil
	}
	return err
}

// MakeThread must name the type that suits the parent. Announcement channels are
// rare, and any text channel can become one, so it lets Discord say.
func (r *rest) MakeThread(ctx context.Context, parent id.Channel, name string) (id.Channel, error) {
	thread, err := r.makeThread(ctx, parent, name, publicThread)
	if code := discord.Refusal(err).Code; code == discord.InvalidBody || code == discord.WrongChannelType {
		return r.makeThread(ctx, parent, name, announcementThread)
	}
	return thread, err
}

func (r *rest) makeThread(ctx context.Context, parent id.Channel, name string, kind int) (id.Channel, error) {
	path := fmt.Sprintf("/channels/%d/threads", parent)
	res, err := r.do(ctx, request{method: http.MethodPost, path: path, token: r.token, body: newThread{name, kind, 3 * minutesADay}})
	thread := id.Channel(res.message()) // Its ID stands where a message's does.
	if err == nil && thread == 0 {
		err = errors.New("the answer names no thread")
	}
	return thread, err
}

func (r *rest) SetArchived(ctx context.Context, thread id.Channel, archived bool) error {
	body := map[string]bool{"archived": archived}
	_, err := r.do(ctx, request{method: http.MethodPatch, path: fmt.Sprintf("/channels/%d", thread), token: r.token, body: body})
	return err
}
