package view

import (
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func TestDiscordsLocalesReachEveryCatalogue(t *testing.T) {
	const key = "command.judge"
	all := Translate()
	inEveryLanguage(t, func(t *testing.T, tag string) {
		want := readCatalogue(t, tag)[key]["other"]
		english, translated := all.Of(key)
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

func TestRegionsShareALanguageButNotAScript(t *testing.T) {
	for locale, want := range map[string]string{"es-419": "es", "es-ES": "es", "en-GB": "en", "pt-BR": "pt-BR", "zh-TW": "en", "sv-SE": "en"} {
		if got := folderOf(locale); got != want {
			t.Errorf("%s is served by %s, want %s", locale, got, want)
		}
	}
}

func TestMissingTextsFallBackOnEnglish(t *testing.T) {
	v := View{newCatalogue("pt-BR", []*i18n.Message{{ID: "button.resign", Other: "Abandonar"}})}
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
	if _, translated := (Translations{"en": {"k": "Rematch"}, "de": {"k": "Rematch"}}).Of("k"); len(translated) != 0 {
		t.Errorf("English is registered as a translation: %v", translated)
	}
}

func TestAValueIsNotReadAsAPlaceholder(t *testing.T) {
	v := View{newCatalogue("en", []*i18n.Message{{ID: "k", Other: "{{.A}} and {{.B}}, {{.C}}"}})}
	if got, want := v.fill("k", with{"A": "{{.B}}", "B": "b"}), "{{.B}} and b, {{.C}}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
