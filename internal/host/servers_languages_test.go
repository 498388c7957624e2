package host

import (
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

func TestALanguageIsReadOnceAMinute(t *testing.T) {
	l := newLanguageCache()
	reads, start := 0, time.Unix(0, 0)
	for second := range 150 {
		l.of(1, start.Add(time.Duration(second)*time.Second), func() (string, error) { reads++; return "", nil })
	}
	if reads != 3 {
		t.Errorf("%d reads in 150 seconds", reads)
	}
}

func TestTheLastLanguageServesWhileTheDatabaseFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLanguageCache()
		l.changed(1, "de")
		hung := make(chan struct{})
		defer close(hung)
		for name, read := range map[string]func() (string, error){
			"down": func() (string, error) { return "", store.ErrUnavailable },
			"hung": func() (string, error) { <-hung; return "", nil },
		} {
			if got := l.of(1, time.Now(), read); got != "de" {
				t.Errorf("with the database %s, the language is %q", name, got)
			}
		}
	})
}

func TestAReadThatAChangeOvertookIsNotKept(t *testing.T) {
	l := newLanguageCache()
	l.of(1, time.Now(), func() (string, error) { l.changed(1, "de"); return "fr", nil })
	if got := l.of(1, time.Now(), func() (string, error) { return "de", nil }); got != "de" {
		t.Errorf("the language is %q", got)
	}
}

func TestFewLanguagesAreKept(t *testing.T) {
	l := newLanguageCache()
	for guild := range id.Guild(mostLanguages + 10) {
		l.changed(guild, "de")
	}
	if l.known.Len() > mostLanguages {
		t.Errorf("%d are kept", l.known.Len())
	}
}
