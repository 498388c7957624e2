package zone

import (
	"strings"
	"testing"
	"time"
)

var winter = time.Date(2030, time.January, 4, 18, 0, 0, 0, time.UTC)

func TestEveryZoneLoadsAndIsFoundByItsName(t *testing.T) {
	all := Search("", winter)
	if len(all) < 540 {
		t.Errorf("only %d zones are listed", len(all))
	}
	for _, name := range all {
		if got, _ := Parse(string(name)); got != name || name.Location().String() != string(name) {
			t.Errorf("%s is read as %q, and loads as %v", name, got, name.Location())
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]Name{
		" europe/BERLIN ": "Europe/Berlin", "America/New York": "America/New_York", "America/São Paulo": "America/Sao_Paulo", "utc": "UTC",
		"Local": "", "localtime": "", "posixrules": "", "Europe": "", "": "", "Mars/Olympus": "", "+02:00": "", "EST": "", "Etc/GMT+2": "", "CET": "",
	} {
		if got, ok := Parse(text); got != want || ok != (want != "") {
			t.Errorf("Parse(%q) = %q, %t", text, got, ok)
		}
	}
}

func TestSearchPutsTheLikeliestFirst(t *testing.T) {
	for text, want := range map[string]Name{
		"new y": "America/New_York", "ROM": "Europe/Rome", "york": "America/New_York",
		"EST": "America/New_York", "pdt": "America/Los_Angeles", "CEST": "Europe/Berlin", "GMT": "Europe/London", "IST": "Asia/Kolkata",
	} {
		if got := Search(text, winter); len(got) == 0 || got[0] != want {
			t.Errorf("Search(%q) = %v", text, got)
		}
	}
}

func TestAnAbbreviationOffersNoPlaceThatMerelyContainsIt(t *testing.T) {
	for _, place := range Search("EST", winter) {
		if got, _ := winter.In(place.Location()).Zone(); got != "EST" {
			t.Errorf("EST offers %s, which keeps %s", place, got)
		}
	}
}

func TestAnOffsetOffersThePlacesThatAreAtItNow(t *testing.T) {
	for _, now := range []time.Time{winter, winter.AddDate(0, 6, 0)} {
		for text, want := range map[string]string{"GMT+2": "+02:00", "utc - 5": "-05:00", "+0530": "+05:30", "Etc/GMT+2": "+02:00", "UTC+0": "+00:00"} {
			places := Search(text, now)
			if len(places) == 0 {
				t.Errorf("%s offers nothing", text)
			}
			for _, place := range places {
				if got := now.In(place.Location()).Format("-07:00"); got != want {
					t.Errorf("%s offers %s, which is at %s", text, place, got)
				}
			}
		}
	}
}

func TestEveryLargeCityIsAPlace(t *testing.T) {
	for name := range strings.FieldsSeq(largeCities) {
		if _, ok := Parse(name); !ok {
			t.Errorf("%s is not listed", name)
		}
	}
}

func TestAStoredZoneThatIsNoLongerOfferedStillWorks(t *testing.T) {
	for name, want := range map[Name]int{"EST": 13, "Etc/GMT+2": 16} {
		if got := winter.In(name.Location()).Hour(); got != want {
			t.Errorf("it is %d o'clock in %s, want %d", got, name, want)
		}
	}
}
