package host

import "testing"

func TestNamesThatCouldBeTakenForEachOther(t *testing.T) {
	for name, want := range map[string]bool{
		"Paper Cupp": true, "papre cup": true, "Paper-Cup!": true, "P a p e r Cup": true, "Paper": true, "The Paper Cup 2030": true, "Päper Cúp": true,
		"Plastic Cup": false, "Paper Plate": false, "Lunch club": false,
	} {
		if got := namesAlike("Paper Cup", name); got != want {
			t.Errorf("%q: got %t", name, got)
		}
	}
}
