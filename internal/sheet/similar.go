package sheet

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// maxComparisons keeps the search for similar names quick. It is enough for 400 new guests.
const maxComparisons = 100_000

// A Lookalike is a new guest whose name is nearly another's.
type Lookalike struct{ Name, Other string }

// A spelling is a name without its case, accents, spaces and punctuation.
type spelling struct {
	name   string
	bare   string
	digits string
	sorted []rune
}

func spell(name string) spelling {
	s := spelling{name: name, bare: heading(name)}
	s.digits = strings.Join(strings.FieldsFunc(s.bare, unicode.IsLetter), "")
	s.sorted = slices.Sorted(slices.Values([]rune(s.bare)))
	return s
}

// nearly reports the same letters in any order, or one typo, or in a long name two.
// Names with different numbers, as "Table 1" and "Table 2", differ on purpose.
func (s spelling) nearly(other spelling) bool {
	const shortest, long = 3, 7
	length := max(len(s.sorted), len(other.sorted))
	if s.digits != other.digits || length == 0 {
		return false
	}
	if slices.Equal(s.sorted, other.sorted) {
		return true
	}
	typos := levenshtein.ComputeDistance(s.bare, other.bare)
	return typos == 1 && length >= shortest || typos == 2 && length >= long
}

// Lookalikes compares each new name with the known ones, and with the new ones before it.
func Lookalikes(known, added []string) (found []Lookalike) {
	var earlier []spelling
	for _, name := range known {
		earlier = append(earlier, spell(name))
	}
	compared := 0
	for _, name := range added {
		compared += len(earlier)
		if compared > maxComparisons {
			break
		}
		s := spell(name)
		if n := slices.IndexFunc(earlier, s.nearly); n >= 0 {
			found = append(found, Lookalike{Name: name, Other: earlier[n].name})
		}
		earlier = append(earlier, s)
	}
	return found
}

// nearest returns the name that needs the fewest changes. A part of a name, such as a first name, needs one.
func nearest(name string, among []spelling) (best string) {
	bare := heading(name)
	fewest := math.MaxInt
	for _, s := range among {
		changes := levenshtein.ComputeDistance(bare, s.bare)
		if HasWord(s.name, name) || HasWord(name, s.name) {
			changes = min(changes, 1)
		}
		if changes < fewest {
			best, fewest = s.name, changes
		}
	}
	return best
}
