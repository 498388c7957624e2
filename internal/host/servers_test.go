package host

import (
	"errors"
	"testing"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

func TestSettingsChangeTogetherOrNotAtAll(t *testing.T) {
	inClub(t, func(c *club) {
		ctx := c.t.Context()
		for _, attempt := range []struct {
			refusal error
			want    string
		}{{model.ErrUnknownZone, ""}, {nil, "de"}} {
			_, err := c.Servers.Configure(ctx, c.by(organizer), func(s *model.Settings) error {
				s.Language = "de"
				return attempt.refusal
			})
			language := c.Servers.Language(ctx, clubID)
			if !errors.Is(err, attempt.refusal) || language != attempt.want {
				c.t.Errorf("got %v and the language %q, want %+v", err, language, attempt)
			}
		}
	})
}

func TestADeletedChannelEndsItsTournamentAndNobodyLoses(t *testing.T) {
	inClub(t, func(c *club) {
		e := c.startFinal()
		m := c.play(c.gameOfFinal(e), game.A1, game.B2)
		c.check(c.Servers.CloseChannel(c.t.Context(), clubID, general))
		if m := c.stored(m.ID); !m.Over() || m.Decided() {
			c.t.Errorf("got %+v, want it ended without a result", m)
		}
		if stage := c.event(EventRef{ID: e.ID}).Stage; stage != tournament.Cancelled {
			c.t.Errorf("the tournament is %s", stage)
		}
	})
}
