package delivery

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// backOff is the pause after so many attempts, the last of which failed with err.
func backOff(err error, attempts int, longest time.Duration) time.Duration {
	return max(discord.Refusal(err).RetryAfter, min(time.Second<<min(attempts, 20), longest))
}

var errUnworded = errors.New("it cannot be put into words")

// worded makes the message for the news. It keeps a fault in a view from counting
// as one of Discord's, which would be retried.
func worded(n model.Subject, word func(model.Subject) (discord.Message, error)) (m discord.Message, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
		if err != nil {
			err = fmt.Errorf("%w: %w", errUnworded, err)
		}
	}()
	if m, err = word(n); n.NoFiles {
		m = view.In(n.Locale).WithoutFiles(m)
	}
	return m, err
}

// passing reports a failure that the same request may get past. After a 401 it can wait for a new token.
func passing(err error) bool {
	refusal := discord.Refusal(err)
	return refusal.Transient() && !errors.Is(err, errUnworded) || refusal.Status == http.StatusUnauthorized
}

func forbidden(err error) bool { return discord.Refusal(err).Status == http.StatusForbidden }

// problemOf names the cause of a 403, which is the usual one unless Discord says otherwise.
func problemOf(err error, usual model.PermissionProblem) model.PermissionProblem {
	if discord.Refusal(err).Code == discord.TwoFactorRequired {
		return model.NeedsTwoFactor
	}
	return usual
}

func channelGone(err error) bool {
	code := discord.Refusal(err).Code
	return code == discord.UnknownChannel || code == discord.UnknownGuild
}
