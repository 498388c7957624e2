package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
	"tictactoe/internal/view"
)

// maxSenders is divided among the shards, so that a busy one cannot crowd out the rest.
const maxSenders = 32

var errUnworded = errors.New("the post cannot be put into words")

// sendDue starts sending as many of the shard's posts as there is room for.
func (s *shard) sendDue(ctx context.Context) error {
	due, failures := s.bot.host.DuePosts(ctx, s.id, maxSenders)
	for _, post := range due {
		if len(s.senders) == cap(s.senders) {
			break
		}
		switch news, err := s.bot.host.Take(ctx, post); {
		case err == nil:
			s.startSending(context.WithoutCancel(ctx), news)
		case errors.Is(err, store.ErrUnavailable):
			return err
		case !errors.Is(err, host.ErrTaken): // One bad post must not hold up other channels.
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

func (s *shard) startSending(ctx context.Context, news model.News) {
	s.senders <- struct{}{}
	s.bot.inFlight.start(func() {
		if err := guarded(func() error { return s.deliver(ctx, news) }); err != nil {
			s.log.Error("cannot settle a post; it will be tried again", "kind", news.Kind, "error", err)
		}
		<-s.senders
		signal(s.woken)
	})
}

func (s *shard) deliver(ctx context.Context, news model.News) error {
	res, err := s.send(ctx, news)
	if code := discord.Refusal(err).Code; code == discord.BlockedText || code == discord.BlockedTitle {
		res, err = s.send(ctx, news.WithoutMembersText())
	}
	count := func(result string) { s.bot.metrics.posts.WithLabelValues(result).Inc() }
	if err == nil {
		count("sent")
		return s.bot.host.Delivered(ctx, news, res.message(), res.pause)
	}

	refusal := discord.Refusal(err)
	s.log.Warn("cannot post", "kind", news.Kind, "channel", news.Channel, "error", err)
	// After a 401, the post can wait for a new token.
	if refusal.Transient() && !errors.Is(err, errUnworded) || refusal.Status == http.StatusUnauthorized {
		count("retried")
		return s.bot.host.Retry(ctx, news.Post, refusal.RetryAfter)
	}
	count("dropped")
	if refusal.Code == discord.UnknownChannel || refusal.Code == discord.UnknownGuild {
		return s.bot.host.CloseChannel(ctx, news.Guild, news.Channel)
	}
	return s.bot.host.Undeliverable(ctx, news.Post)
}

func (s *shard) send(ctx context.Context, news model.News) (response, error) {
	if news.Kind == model.PostThread {
		return response{}, s.bot.rest.openThread(ctx, news.ThreadParent(), news.Channel, view.ThreadName(news))
	}
	// The time tells apart the posts of two databases that one bot has used.
	nonce := fmt.Sprintf("%s-%s", strconv.FormatInt(news.Created.UnixMilli(), 36), strconv.FormatInt(int64(news.ID), 36))
	var message discord.Message
	if err := guarded(func() (err error) { message, err = view.Post(news); return err }); err != nil {
		return response{}, fmt.Errorf("%w: %w", errUnworded, err)
	}
	res, err := s.bot.rest.post(ctx, news.Channel, message, nonce)
	if err == nil && res.message() == 0 {
		err = errors.New("the answer names no message")
	}
	return res, err
}
