package zone

import "testing"

func TestEveryZoneLoadsAndIsFoundByItsName(t *testing.T) {
	all := Search("")
	if len(all) < 590 {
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
		"Local": "", "localtime": "", "posixrules": "", "Europe": "", "": "", "Mars/Olympus": "", "+02:00": "",
	} {
		if got, ok := Parse(text); got != want || ok != (want != "") {
			t.Errorf("Parse(%q) = %q, %t", text, got, ok)
		}
	}
}

func TestSearchPutsTheLikeliestFirst(t *testing.T) {
	for text, want := range map[string]Name{"new y": "America/New_York", "ROM": "Europe/Rome", "york": "America/New_York"} {
		if got := Search(text); len(got) == 0 || got[0] != want {
			t.Errorf("Search(%q) = %v", text, got)
		}
	}
}
