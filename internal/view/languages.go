package view

import (
	"strings"
)

// A locale is a language of Discord's client.
type locale struct{ code, own, english string }

var discordLocales = []locale{
	{"en-US", "English, US", "English"},
	{"en-GB", "English, UK", "English"},
	{"bg", "български", "Bulgarian"},
	{"cs", "Čeština", "Czech"},
	{"da", "Dansk", "Danish"},
	{"de", "Deutsch", "German"},
	{"el", "Ελληνικά", "Greek"},
	{"es-ES", "Español", "Spanish"},
	{"es-419", "Español, LATAM", "Spanish"},
	{"fi", "Suomi", "Finnish"},
	{"fr", "Français", "French"},
	{"hi", "हिन्दी", "Hindi"},
	{"hr", "Hrvatski", "Croatian"},
	{"hu", "Magyar", "Hungarian"},
	{"id", "Bahasa Indonesia", "Indonesian"},
	{"it", "Italiano", "Italian"},
	{"ja", "日本語", "Japanese"},
	{"ko", "한국어", "Korean"},
	{"lt", "Lietuvių", "Lithuanian"},
	{"nl", "Nederlands", "Dutch"},
	{"no", "Norsk", "Norwegian"},
	{"pl", "Polski", "Polish"},
	{"pt-BR", "Português do Brasil", "Portuguese"},
	{"ro", "Română", "Romanian"},
	{"ru", "Русский", "Russian"},
	{"sv-SE", "Svenska", "Swedish"},
	{"th", "ไทย", "Thai"},
	{"tr", "Türkçe", "Turkish"},
	{"uk", "Українська", "Ukrainian"},
	{"vi", "Tiếng Việt", "Vietnamese"},
	{"zh-CN", "中文", "Chinese"},
	{"zh-TW", "繁體中文", "Chinese"},
}

func (l locale) label() string { return l.own + " (" + l.code + ")" }

// spoken reports whether a catalogue serves the language.
func (l locale) spoken() bool {
	return folderOf(l.code) != fallback || strings.HasPrefix(l.code, fallback)
}

// findLocale takes a code, or a language's name as it was suggested, in any letter case.
func findLocale(text string) (locale, bool) {
	for _, l := range discordLocales {
		if strings.EqualFold(text, l.code) || strings.EqualFold(text, l.own) || strings.EqualFold(text, l.label()) {
			return l, true
		}
	}
	return locale{}, false
}

// ParseLanguage returns the code of one of Discord's languages.
func ParseLanguage(text string) (code string, ok bool) {
	l, ok := findLocale(text)
	return l.code, ok
}
