// Package view turns state into Discord messages. It does no I/O, and every
// word that it uses comes from a catalogue in locales.
package view

// A View renders messages in one language.
type View struct{ catalogue *catalogue }

// In returns the view for one of Discord's locales. What its catalogue lacks is in English.
func In(locale string) View { return View{catalogues[folderOf(locale)]()} }
