// Package zone knows the IANA time zones by name, the same on every machine.
package zone

import (
	_ "embed"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // For machines without the zones' rules.
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// names lists UTC and the places in Go's lib/time/zoneinfo.zip, as time/tzdata cannot be
// asked what it holds. It leaves out the zones that mislead: EST has no summer time,
// and Etc/GMT+2 is two hours behind. One of those that is already stored still loads.
//
//go:embed names.txt
var names string

// A Name is a zone, such as "Europe/Berlin". The zero value is none.
type Name string

// Parse finds a place, whatever the letter case, and with spaces for underscores.
func Parse(text string) (Name, bool) {
	text = fold(text)
	for name := range strings.FieldsSeq(names) {
		if strings.EqualFold(name, text) {
			return Name(name), true
		}
	}
	return "", false
}

// Search lists the places that a text could mean. For an abbreviation or an
// offset, such as EST or GMT+2, those are the large cities that keep such a time.
// Then come the names with a part that starts with the text and, if no city keeps
// such a time, those that merely contain it.
func Search(text string, now time.Time) []Name {
	text = fold(text)
	cities := citiesKeeping(text, now)
	var starting, containing []Name
	for name := range strings.FieldsSeq(names) {
		if slices.Contains(cities, Name(name)) {
			continue
		}
		if lower := "/" + strings.ToLower(name); strings.Contains(lower, "/"+text) {
			starting = append(starting, Name(name))
		} else if strings.Contains(lower, text) {
			containing = append(containing, Name(name))
		}
	}
	if len(cities) > 0 { // EST does not mean Budapest.
		return slices.Concat(cities, starting)
	}
	return slices.Concat(starting, containing)
}

// fold spells "São Paulo" as "sao_paulo".
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.Join(strings.Fields(text), "_")))
}

// Location returns the zone's rules, and UTC for none.
func (n Name) Location() *time.Location {
	location, err := time.LoadLocation(string(n))
	if err != nil { // Every listed name loads, and IANA withdraws none.
		return time.UTC
	}
	return location
}
