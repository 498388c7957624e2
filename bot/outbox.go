package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/store"
	"tictactoe/internal/view"
)

// sendDue starts sending as many of the shard's posts as there is room for.
func (s *shard) sendDue(ctx context.Context) error {
	due, err := s.bot.host.DuePosts(ctx, s.id, maxSenders)
	for _, post := range due {
		select {
		case s.bot.senders <- struct{}{}:
		default:
			return nil
		}
		news, err := s.bot.host.Take(ctx, post)
		if err != nil {
			<-s.bot.senders
			if errors.Is(err, host.ErrTaken) {
				continue
			}
			return err
		}
		s.bot.inFlight.start(func() {
			defer signal(s.woken)
			defer func() { <-s.bot.senders }()
			if err := guarded(func() error { return s.deliver(context.WithoutCancel(ctx), news) }); err != nil {
				s.log.Error("cannot settle a post; it will be tried again", "kind", post.Kind, "error", err)
			}
		})
	}
	return err
}

func (s *shard) deliver(ctx context.Context, news host.News) error {
	res, err := s.send(ctx, news)
	if code := discord.Refusal(err).Code; code == discord.BlockedText || code == discord.BlockedTitle {
		res, err = s.send(ctx, news.WithoutMembersText())
	}
	count := func(result string) { s.bot.metrics.posts.WithLabelValues(result).Inc() }
	if err == nil {
		count("sent")
		return s.bot.host.Delivered(ctx, news.Post, res.message(), res.pause)
	}

	refusal := discord.Refusal(err)
	s.log.Warn("cannot post", "kind", news.Kind, "channel", news.Channel, "error", err)
	if refusal.Transient() || refusal.Status == http.StatusUnauthorized { // The post can wait for a new token.
		count("retried")
		return s.bot.host.Retry(ctx, news.Post, refusal.RetryAfter)
	}
	count("dropped")
	if refusal.Code == discord.UnknownChannel || refusal.Code == discord.UnknownGuild {
		return s.bot.host.CloseChannel(ctx, news.Guild, news.Channel)
	}
	return s.bot.host.Undeliverable(ctx, news.Post)
}

func (s *shard) send(ctx context.Context, news host.News) (response, error) {
	if news.Kind == store.PostThread {
		return response{}, s.bot.rest.openThread(ctx, news.ThreadParent(), news.Channel, view.ThreadName(news))
	}
	// The time tells apart the posts of two databases that one bot has used.
	nonce := fmt.Sprintf("%s-%s", strconv.FormatInt(news.Created.UnixMilli(), 36), strconv.FormatInt(int64(news.ID), 36))
	message, err := view.Post(news)
	if err != nil {
		return response{}, err
	}
	res, err := s.bot.rest.post(ctx, news.Channel, message, nonce)
	if err == nil && res.message() == 0 {
		err = errors.New("the answer names no message")
	}
	return res, err
}
