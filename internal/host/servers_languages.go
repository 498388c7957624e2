package host

import (
	"sync"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"tictactoe/internal/id"
)

const (
	// languageLife is how long a change that another process made can go unseen.
	languageLife = time.Minute
	// languageWait is how long an answer waits for the database to name its language.
	languageWait  = time.Second
	mostLanguages = 20_000
)

// languageCache remembers the language that each server has set, as every public answer needs it.
type languageCache struct {
	mu      sync.Mutex
	known   *ttlcache.Cache[id.Guild, language] // An old entry stays, to serve while the database is down.
	changes int
}

func newLanguageCache() *languageCache {
	return &languageCache{known: ttlcache.New(ttlcache.WithCapacity[id.Guild, language](mostLanguages))}
}

type language struct {
	locale string
	until  time.Time
}

// of returns a server's language, reading it if it is not fresh. While that
// fails or hangs the last one known serves, since judging needs no database.
func (l *languageCache) of(guild id.Guild, now time.Time, read func() (string, error)) string {
	var last language
	l.mu.Lock()
	if known := l.known.Get(guild); known != nil {
		last = known.Value()
	}
	changes := l.changes
	l.mu.Unlock()
	if now.Before(last.until) {
		return last.locale
	}

	found := make(chan string, 1)
	go func() {
		locale, err := read()
		if err != nil {
			found <- last.locale
			return
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.changes == changes { // Or what was read may be out of date already.
			l.known.Set(guild, language{locale, now.Add(languageLife)}, ttlcache.NoTTL)
		}
		found <- locale
	}()
	select {
	case locale := <-found:
		return locale
	case <-time.After(languageWait):
		return last.locale
	}
}

// changed notes a new language. It is read again all the same, as two changes may come here out of order.
func (l *languageCache) changed(guild id.Guild, locale string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changes++
	l.known.Set(guild, language{locale: locale}, ttlcache.NoTTL)
}
