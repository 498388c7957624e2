package outbox

import (
	"sync/atomic"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// An interaction's token can edit its message and send follow-ups, even where
// the bot has no access. Tokens are secrets, so they are kept only in memory.
const (
	tokenLife      = 14*time.Minute + 30*time.Second // A little short of Discord's fifteen minutes.
	spareFollowUps = 3                               // Discord allows a token five, and the answer may need two.
)

type liveToken struct {
	discord.Token
	until time.Time // By the host's clock. The caches' own expiry only frees memory.
}

// An Audience is who sees the follow-ups of a token.
type Audience struct {
	Channel id.Channel
	Only    game.PlayerID // Set if Discord makes that member's answers private.
}

type followUpToken struct {
	liveToken
	only      game.PlayerID
	followUps atomic.Int32 // How many it may still send.
}

func newTokenCache[K comparable, V any]() *ttlcache.Cache[K, V] {
	return ttlcache.New(ttlcache.WithTTL[K, V](tokenLife), ttlcache.WithDisableTouchOnHit[K, V]())
}

func (c *Cards) dropExpiredTokens() {
	c.editTokens.DeleteExpired()
	c.followUpTokens.DeleteExpired()
}

// live gives an interaction's token its time of expiry.
func (c *Cards) live(token discord.Token) liveToken {
	return liveToken{Token: token, until: c.host.Now().Add(tokenLife)}
}

// keepEditToken keeps a message's newest token, unless its card will not change again.
func (c *Cards) keepEditToken(r model.Receipt, token liveToken) {
	switch {
	case r.Final:
		c.editTokens.Delete(r.Message)
	case r.Message != 0:
		c.editTokens.Set(r.Message, token, ttlcache.DefaultTTL)
	}
}

func (c *Cards) editToken(message id.Message) (_ discord.Token, found bool) {
	item := c.editTokens.Get(message)
	if item == nil {
		return discord.Token{}, false
	}
	token := item.Value()
	return token.Token, c.host.Now().Before(token.until)
}

func (c *Cards) keepFollowUpToken(to Audience, token discord.Token) {
	kept := &followUpToken{liveToken: c.live(token), only: to.Only}
	kept.followUps.Store(spareFollowUps)
	c.followUpTokens.Set(to, kept, ttlcache.DefaultTTL)
}

// followUpToken finds a token whose follow-ups reach the players of the subject's match.
func (c *Cards) followUpToken(s model.Subject) (_ *followUpToken, found bool) {
	var audiences []Audience
	if m := s.Game; m.Computer != game.Empty { // A private message will do.
		audiences = append(audiences, Audience{Channel: s.Channel, Only: m.Player(m.Computer.Opponent())})
	}
	audiences = append(audiences, Audience{Channel: s.Channel})
	for _, to := range audiences {
		item := c.followUpTokens.Get(to)
		if item == nil {
			continue
		}
		if token := item.Value(); token.followUps.Load() > 0 && c.host.Now().Before(token.until) {
			return token, true
		}
	}
	return nil, false
}
