package view

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed locales/*/*.toml
var locales embed.FS

const fallback = "en"

// A catalogue is one language's texts.
type catalogue struct {
	plain   map[string]string
	counted *i18n.Localizer // Those with plural forms.
}

// catalogues holds a loader for each folder of locales, which reads it when it is first needed.
var catalogues = func() map[string]func() *catalogue {
	byTag := map[string]func() *catalogue{}
	folders, _ := fs.ReadDir(locales, "locales")
	for _, folder := range folders {
		tag := folder.Name()
		byTag[tag] = sync.OnceValue(func() *catalogue { return newCatalogue(tag, texts(tag, "*")) })
	}
	return byTag
}()

// folderOf returns the folder for a locale: its own, or its language's, as es for
// es-419. zh-TW has neither and gets English, since zh-CN is in another script.
func folderOf(locale string) string {
	base, _, _ := strings.Cut(locale, "-")
	for _, tag := range []string{locale, base} {
		if catalogues[tag] != nil {
			return tag
		}
	}
	return fallback
}

// texts reads a language's files whose name matches topic. It panics on a bad one:
// they are built into the program, so the tests find that first.
func texts(tag, topic string) (all []*i18n.Message) {
	names, _ := fs.Glob(locales, "locales/"+tag+"/"+topic+".toml")
	for _, name := range names {
		data, _ := locales.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			panic(name + ": " + err.Error())
		}
		all = append(all, file.Messages...)
	}
	return all
}

func newCatalogue(tag string, texts []*i18n.Message) *catalogue {
	own := language.MustParse(tag)
	plurals := i18n.NewBundle(own)
	c := &catalogue{plain: make(map[string]string, len(texts)), counted: i18n.NewLocalizer(plurals)}
	for _, m := range texts {
		if strings.Contains(m.Other, "{{.Count}}") || m.One != "" {
			plurals.MustAddMessages(own, m)
		}
		c.plain[m.ID] = m.Other
	}
	return c
}

// find returns a text with its placeholders unfilled, in English if need be, or "" if there is none.
func (v View) find(key string) string {
	if text := v.catalogue.plain[key]; text != "" {
		return text
	}
	return In(fallback).catalogue.plain[key]
}

func (v View) text(key string) string { return v.fill(key, nil) }

// with holds the values of a text's placeholders.
type with map[string]string

// fill puts values in place of each {{.Name}}. A template would cost several times as much, on every move.
func (v View) fill(key string, values with) (filled string) {
	rest := v.find(key)
	if rest == "" {
		panic("no text for " + key)
	}
	for {
		before, after, found := strings.Cut(rest, "{{.")
		if !found {
			return filled + rest
		}
		name, after, _ := strings.Cut(after, "}}")
		value, given := values[name]
		if !given {
			value = "{{." + name + "}}"
		}
		filled += before + value
		rest = after
	}
}

// count picks the plural form for n, which the text shows as Count.
func (v View) count(key string, n int) string {
	if v.catalogue.plain[key] == "" {
		v = In(fallback)
	}
	text, _ := v.catalogue.counted.Localize(&i18n.LocalizeConfig{
		MessageID:    key,
		PluralCount:  n,
		TemplateData: with{"Count": number(n)},
	})
	if text == "" {
		return v.text(key)
	}
	return text
}
