package view

// Translations holds the texts of every commands.toml, by folder and key. It is
// needed only to register the commands, so it is not kept in memory.
type Translations map[string]map[string]string

// Translate reads them from the built-in files, without loading any whole catalogue.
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

// Of returns a text in English, and its translations by Discord's locale where they differ from that.
func (t Translations) Of(key string) (english string, translated map[string]string) {
	english = t[fallback][key]
	translated = map[string]string{}
	for _, l := range discordLocales {
		if text := t[folderOf(l.code)][key]; text != "" && text != english {
			translated[l.code] = text
		}
	}
	return english, translated
}
