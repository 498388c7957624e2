// Package delivery gets saved changes onto the screen, and keeps what is there
// true. It sends the outbox's posts, redraws the cards that have changed, and
// puts every write to a message in order, those of answers too.
package delivery

import (
	"context"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
	"tictactoe/internal/view"
)

// Cards is what one process knows of the messages that it writes to. It is safe for concurrent use.
type Cards struct {
	host      *host.Host
	desks     desks
	tokens    tokens[id.Message] // Each can edit its card's message.
	followUps followUps
	sightings sightings
}

// NewCards returns the cards of a host's servers.
func NewCards(h *host.Host) *Cards {
	return &Cards{host: h, desks: desks{open: map[id.Message]*desk{}}}
}

// A Visit is one writer's business with a message. It begins before the writer
// reads the state that it will draw, so that it can tell if it is overtaken.
type Visit struct {
	cards   *Cards
	guild   id.Guild
	message id.Message
	desk    *desk
	seen    int  // How many drawings the desk had made when ours was up to date.
	crowded bool // Somebody else was there first.
	writing bool
}

// Visit must be followed by Leave.
func (c *Cards) Visit(guild id.Guild, message id.Message) *Visit {
	v := &Visit{cards: c, guild: guild, message: message}
	v.desk, v.seen, v.crowded = c.desks.approach(message)
	return v
}

// Await returns once no other write to the message is on its way.
func (v *Visit) Await() {
	if !v.writing {
		v.desk.turn.Lock()
		v.writing = true
	}
}

// Fresh returns what to send now in place of m, which is drawn anew if it is
// suspect or another drawing has been made since. It follows Await.
func (v *Visit) Fresh(ctx context.Context, m discord.Message, suspect bool, omit model.Omissions) discord.Message {
	before := v.cards.desks.draw(v.desk)
	suspect, v.seen = suspect || before != v.seen, before+1
	if !suspect {
		return m
	}
	// If the database fails, what is sent is noted as out of date, and redrawn later.
	n, err := host.Read(ctx, v.cards.host, func(tx *store.Tx) (model.Subject, error) { return v.cards.news(tx, v.guild, m.Shows.Card) })
	if err != nil || n.CardState(m.Shows.Card).Version == m.Shows.Version {
		return m
	}
	return view.Card(n.Without(omit), m.Shows.Card)
}

// CardWithoutNames draws a card as it stands, without members' text.
func (c *Cards) CardWithoutNames(ctx context.Context, guild id.Guild, card model.Card) (discord.Message, error) {
	return c.withoutNames(ctx, guild, card.About(), func(n model.Subject) (discord.Message, error) { return view.Card(n, card), nil })
}

// PostWithoutNames words a post without members' text.
func (c *Cards) PostWithoutNames(ctx context.Context, guild id.Guild, p model.Job) (discord.Message, error) {
	return c.withoutNames(ctx, guild, p, view.Post)
}

func (c *Cards) withoutNames(ctx context.Context, guild id.Guild, about model.Job, word func(model.Subject) (discord.Message, error)) (discord.Message, error) {
	n, err := host.Read(ctx, c.host, func(tx *store.Tx) (model.Subject, error) { return host.News(tx, guild, about, c.host.Now()) })
	if err != nil {
		return discord.Message{}, err
	}
	return worded(n.WithoutMembersText(), word)
}

// yield lets the next write go.
func (v *Visit) yield() {
	if v.writing {
		v.writing = false
		v.desk.turn.Unlock()
	}
}

// Leave ends the visit.
func (v *Visit) Leave() {
	v.yield()
	v.cards.desks.leave(v.message)
}

func (c *Cards) news(tx *store.Tx, guild id.Guild, card model.Card) (model.Subject, error) {
	return host.News(tx, guild, card.About(), c.host.Now())
}

// Hung notes a new message that an answer has made. The token, if any, can edit it.
func (c *Cards) Hung(ctx context.Context, s model.Receipt, token discord.Token) error {
	c.keep(s, token)
	return c.sighted(ctx, s)
}

// Drew notes what an answer has made of the visited message.
func (v *Visit) Drew(ctx context.Context, s model.Receipt, token discord.Token) error {
	v.cards.keep(s, token)
	known, err := v.cards.sightings.note(ctx, v.cards.host, s, v.yield)
	if err != nil || !known || s.Late {
		return v.cards.sighted(ctx, s)
	}
	return nil
}

func (c *Cards) keep(s model.Receipt, token discord.Token) {
	if s.Final { // It will not be drawn again.
		c.tokens.drop(s.Message)
	} else if s.Message != 0 && token.Secret != "" {
		now := c.host.Now()
		c.tokens.keep(s.Message, heldToken{Token: token, until: now.Add(tokenLife)}, now)
	}
}
