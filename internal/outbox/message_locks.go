package outbox

import (
	"context"
	"sync"
	"sync/atomic"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// messageLocks put the writes to each message in order. A message has a lock
// only while somebody is about to write to it.
type messageLocks struct {
	mu        sync.Mutex
	byMessage map[id.Message]*messageLock
}

type messageLock struct {
	sync.Mutex // Held from before a write is rendered until Discord has answered.

	users     int           // Guarded by the mutex of messageLocks.
	writes    atomic.Int64  // How many have been started under this lock.
	lastSaved chan struct{} // Closed once the latest write's receipt is stored. Nil before the first.
}

func (l *messageLocks) join(message id.Message) *messageLock {
	l.mu.Lock()
	defer l.mu.Unlock()
	lock := l.byMessage[message]
	if lock == nil {
		lock = &messageLock{}
		l.byMessage[message] = lock
	}
	lock.users++
	return lock
}

func (l *messageLocks) leave(message id.Message) {
	l.mu.Lock()
	defer l.mu.Unlock()
	lock := l.byMessage[message]
	lock.users--
	if lock.users == 0 {
		delete(l.byMessage, message)
	}
}

func (l *messageLocks) inUse(message id.Message) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byMessage[message] != nil
}

// An Edit is one writer's use of a message. It begins before the writer reads
// the state that it will show, so that it can tell if another writer overtakes it.
type Edit struct {
	cards   *Cards
	guild   id.Guild
	message id.Message
	lock    *messageLock
	locked  bool
	writes  int64 // The lock's count when our content was last known to be the newest.
}

// BeginEdit must be followed by End.
func (c *Cards) BeginEdit(guild id.Guild, message id.Message) *Edit {
	lock := c.locks.join(message)
	return &Edit{cards: c, guild: guild, message: message, lock: lock, writes: lock.writes.Load()}
}

// Lock returns once no other write to the message is on its way.
func (e *Edit) Lock() {
	if !e.locked {
		e.lock.Lock()
		e.locked = true
	}
}

func (e *Edit) unlock() {
	if e.locked {
		e.locked = false
		e.lock.Unlock()
	}
}

// End lets the next writer go.
func (e *Edit) End() {
	e.unlock()
	e.cards.locks.leave(e.message)
}

// countWrite reports whether another writer has written since this one began, or last wrote.
func (e *Edit) countWrite() (overtaken bool) {
	writes := e.lock.writes.Add(1)
	overtaken = writes != e.writes+1
	e.writes = writes
	return overtaken
}

// Latest returns what to send now: m, or its card drawn anew if that has changed.
// It loads the card only if another writer has been first, or the caller says that m may be old.
// Call Lock before it.
func (e *Edit) Latest(ctx context.Context, m discord.Message, mayBeOld bool, omit model.Omissions) discord.Message {
	if overtaken := e.countWrite(); !overtaken && !mayBeOld {
		return m
	}
	// If anything fails here, m is sent, and its receipt has it redrawn.
	s, err := e.cards.host.Outbox.CardSubject(ctx, e.guild, m.Shows.Card)
	if err != nil || s.CardState().Version == m.Shows.Version {
		return m
	}
	latest, err := render(s, view.View.Card, omit)
	if err != nil {
		return m
	}
	return latest
}

// Save stores the receipt of an answer that has edited the message. The token can edit it again.
func (e *Edit) Save(ctx context.Context, r model.Receipt, token discord.Token) error {
	if !r.Unsure {
		e.cards.keepEditToken(r, e.cards.live(token))
	}
	return e.saveInOrder(func() error {
		return e.cards.saveReceipt(ctx, func(ctx context.Context) error { return e.cards.host.Outbox.SaveEditedMessage(ctx, r) })
	})
}

// saveInOrder stores receipts in the order of their writes. It lets the next
// write go first, so that a slow database holds up no answer.
func (e *Edit) saveInOrder(save func() error) error {
	e.Lock()
	previous, saved := e.lock.lastSaved, make(chan struct{})
	e.lock.lastSaved = saved
	defer close(saved)
	e.unlock()

	if previous != nil {
		<-previous
	}
	return save()
}
