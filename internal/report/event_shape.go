package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"tictactoe/game/tournament"
)

// The limits are above anything that the bot writes, and keep what a made-up
// record can cost to a few times its size.
const (
	maxToken = 64 << 10 // Bytes, with the white space before it.
	maxText  = 2000     // Bytes of a string,
	maxName  = 400      // and of a member's name.
)

// maxItems is how many items all the lists of one name may have together.
var maxItems = map[string]int{
	"names": 3 * tournament.MaxResults, "entrants": 2 * tournament.MaxResults, "standings": 2 * tournament.MaxResults,
	"pairings": tournament.MaxResults, "games": tournament.MaxResults, "rulings": tournament.MaxResults,
	"moves": 9 * tournament.MaxResults,
}

type unknownVersion string

func (v unknownVersion) Error() string {
	return fmt.Sprintf("the record is of version %s, and this program reads versions 1 to 3", string(v))
}

// A shape reads JSON beside the type that it is to become, and keeps
// none of it. It refuses what decoding would let through: a key that stands
// twice or in another letter case, which other readers may take differently,
// and more than any event holds.
type shape struct {
	*json.Decoder
	unread *bytes.Reader
	items  map[string]int
	fields map[reflect.Type]map[string]reflect.Type
}

func checkShape(text []byte) error {
	s := &shape{unread: bytes.NewReader(text), items: map[string]int{}, fields: map[reflect.Type]map[string]reflect.Type{}}
	s.Decoder = json.NewDecoder(s)
	err := s.value(reflect.TypeFor[record](), "record")
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it is empty or cut short")
	}
	return err
}

// Read feeds the decoder, which holds a whole token at a time.
func (s *shape) Read(p []byte) (int, error) {
	if s.unread.Size()-int64(s.unread.Len())-s.InputOffset() > maxToken {
		return 0, errors.New("it has a longer value or gap than any record")
	}
	return s.unread.Read(p)
}

func (s *shape) value(t reflect.Type, name string) error {
	token, err := s.Token()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch text, _ := token.(string); {
	case len(text) > maxText, name == "names" && len(text) > maxName:
		return fmt.Errorf("it has a longer text in %q than any record", name)
	case t == reflect.TypeFor[version]() && err == nil && token != float64(version1) && token != float64(version2) && token != float64(version3):
		return unknownVersion(fmt.Sprint(token)) // It stands first, so this comes before any field that it added.
	case token == json.Delim('[') && t.Kind() == reflect.Slice:
		for err == nil && s.More() {
			err = s.item(t.Elem(), name)
		}
	case token == json.Delim('{') && (t.Kind() == reflect.Struct || t.Kind() == reflect.Map):
		for seen := map[string]bool{}; err == nil && s.More(); {
			err = s.member(t, name, seen)
		}
	case token == json.Delim('['), token == json.Delim('{'):
		return fmt.Errorf("%q cannot hold %q there", name, token)
	default:
		return err
	}
	if err == nil {
		_, err = s.Token() // The closing bracket.
	}
	return err
}

func (s *shape) item(t reflect.Type, list string) error {
	if s.items[list]++; s.items[list] > maxItems[list] {
		return fmt.Errorf("it has over %d %s, which is more than any event", maxItems[list], list)
	}
	return s.value(t, list)
}

func (s *shape) member(object reflect.Type, name string, seen map[string]bool) error {
	token, err := s.Token()
	key, _ := token.(string)
	if err != nil {
		return err
	} else if seen[key] {
		return fmt.Errorf("the key %.40q stands twice in one object", key)
	}
	seen[key] = true

	if object.Kind() == reflect.Map {
		if id, _ := strconv.ParseInt(key, 10, 64); strconv.FormatInt(id, 10) != key { // "07" would be a second "7".
			return fmt.Errorf("%.40q is not an id", key)
		}
		return s.item(object.Elem(), name)
	}
	field, known := s.fieldsOf(object)[key]
	if !known {
		return fmt.Errorf("unknown field %.40q", key)
	}
	return s.value(field, key)
}

func (s *shape) fieldsOf(object reflect.Type) map[string]reflect.Type {
	if s.fields[object] == nil {
		s.fields[object] = map[string]reflect.Type{}
		for field := range object.Fields() {
			s.fields[object][keyOf(field)] = field.Type
		}
	}
	return s.fields[object]
}

func keyOf(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return key
}
