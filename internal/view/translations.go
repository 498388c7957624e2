package view

// Translations holds the texts of every commands.toml, by folder and key. It is for
// registering the commands, and is let go afterwards.
type Translations map[string]map[string]string

// Translate reads them all afresh, so that no language stays in memory unasked.
func Translate() Translations {
	all := Translations{}
	for tag := range catalogues {
		all[tag] = map[string]string{}
		for _, m := range texts(tag, "commands") {
			all[tag][m.ID] = m.Other
		}
	}
	return all
}

// Of returns a text in English and, by Discord's locale, wherever it reads otherwise.
func (t Translations) Of(key string) (english string, translated map[string]string) {
	english, translated = t[fallback][key], map[string]string{}
	for _, l := range discordLocales {
		if text := t[folderOf(l.code)][key]; text != "" && text != english {
			translated[l.code] = text
		}
	}
	return english, translated
}
