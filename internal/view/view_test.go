package view

import (
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// useCatalogues puts others in place of the built-in ones, for a test that is not parallel.
func useCatalogues(t *testing.T, byTag map[string]catalogue) {
	t.Helper()
	b := i18n.NewBundle(language.English)
	for tag, c := range byTag {
		for key, forms := range c {
			b.MustAddMessages(language.MustParse(tag), &i18n.Message{ID: key, One: forms["one"], Other: forms["other"]})
		}
	}
	builtIn := bundle
	bundle = func() *i18n.Bundle { return b }
	t.Cleanup(func() { bundle = builtIn })
}

func TestDiscordsLocalesReachEveryCatalogue(t *testing.T) {
	const key = "command.judge"
	inEveryLanguage(t, func(t *testing.T, tag string) {
		want := readCatalogue(t, tag)[key]["other"]
		english, translated := Everywhere(key)
		translated["en-US"], translated["en-GB"] = english, english
		reached := false
		for _, l := range discordLocales {
			locale := l.code
			if locale != tag && !strings.HasPrefix(locale, tag+"-") {
				continue
			}
			reached = true
			if got := In(locale).text(key); got != want || translated[locale] != want {
				t.Errorf("%s reads %q and registers %q, want %q", locale, got, translated[locale], want)
			}
		}
		if !reached {
			t.Error("the file is not named after one of Discord's locales, or its language")
		}
	})
}

func TestUnknownLocalesGetEnglish(t *testing.T) {
	for _, locale := range []string{"", "tlh", "xx-YY", "not a locale!"} {
		if got := In(locale).text("button.resign"); got != "Resign" {
			t.Errorf("In(%q) says %q", locale, got)
		}
	}
}

func TestMissingTextsFallBackOnEnglish(t *testing.T) {
	useCatalogues(t, map[string]catalogue{"en": readCatalogue(t, "en"), "pt-BR": {"button.resign": {"other": "Abandonar"}}})
	v := In("pt-BR")
	for _, c := range []struct{ got, want string }{
		{v.text("button.resign"), "Abandonar"},
		{v.text("button.rematch"), "Rematch"},
		{v.pageOf(1, 3), "Page 2 of 3"},
		{v.count("event.rounds", 1), "1 round"},
		{v.count("event.rounds", 0), "0 rounds"}, // By English's rule, though Portuguese would take "one".
		{v.count("event.rounds", 1_000_000), "1000000 rounds"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
	if _, translated := Everywhere("button.rematch"); len(translated) != 0 {
		t.Errorf("English is registered as a translation: %v", translated)
	}
}
