// Package view turns state into Discord messages. It does no I/O, and every
// word that it uses comes from a catalogue in locales.
package view

import (
	"embed"
	"io/fs"
	"strconv"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed locales/*/*.toml
var catalogues embed.FS

var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	folders, _ := fs.ReadDir(catalogues, "locales")
	for _, folder := range folders {
		b.MustAddMessages(language.MustParse(folder.Name()), texts(folder.Name())...)
	}
	return b
})

// texts reads a language's files. They are built in, so any test meets a fault first.
func texts(tag string) (all []*i18n.Message) {
	names, _ := fs.Glob(catalogues, "locales/"+tag+"/*")
	for _, name := range names {
		data, _ := catalogues.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			panic(name + ": " + err.Error())
		}
		all = append(all, file.Messages...)
	}
	return all
}

// A View words messages in one language.
type View struct{ localizer *i18n.Localizer }

// In returns the view for one of Discord's locales. What its catalogue lacks is in English.
func In(locale string) View { return View{i18n.NewLocalizer(bundle(), locale)} }

// with holds the values of a text's placeholders.
type with map[string]string

func (v View) text(key string) string { return v.fill(key, nil) }

func (v View) fill(key string, values with) string {
	return v.localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: values})
}

// count picks the plural form for n, which the text shows as Count.
func (v View) count(key string, n int) string {
	return v.localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: n, TemplateData: with{"Count": strconv.Itoa(n)}})
}

func (v View) localize(config *i18n.LocalizeConfig) string {
	text, err := v.localizer.Localize(config)
	if text == "" { // With an error and a text, it has fallen back on English.
		panic(err)
	}
	return text
}

// Everywhere returns a text in English and, by locale, wherever it reads otherwise.
func Everywhere(key string) (english string, translated map[string]string) {
	english, translated = In("en").text(key), map[string]string{}
	for _, l := range discordLocales {
		if text := In(l.code).text(key); text != english {
			translated[l.code] = text
		}
	}
	return english, translated
}
