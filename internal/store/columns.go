package store

import (
	"database/sql"
	"database/sql/driver"
	"strings"
	"time"

	"tictactoe/game"
)

// fields points at the struct field for each column of a row. The same list serves
// to scan the row and to write it, so each table has xColumns and xFields in the same order.
type fields = []any

// oneField scans a row of one column.
func oneField[T any](v *T) fields { return fields{v} }

// millis stores a time as Unix milliseconds, and the zero time as 0.
type millis struct{ *time.Time }

func (m millis) Value() (driver.Value, error) {
	if m.IsZero() {
		return int64(0), nil
	}
	return m.UnixMilli(), nil
}

func (m millis) Scan(stored any) error {
	var n sql.NullInt64
	if err := n.Scan(stored); err != nil {
		return err
	}
	if n.Int64 == 0 {
		*m.Time = time.Time{}
	} else {
		*m.Time = time.UnixMilli(n.Int64).UTC()
	}
	return nil
}

// variantName stores a variant by its name.
type variantName struct{ *game.Variant }

func (v variantName) Value() (driver.Value, error) { return v.String(), nil }

func (v variantName) Scan(stored any) error {
	var name sql.NullString
	if err := name.Scan(stored); err != nil {
		return err
	}
	return v.UnmarshalText([]byte(name.String))
}

// squareNames stores squares as "A1 B2".
type squareNames struct{ squares *[]game.Square }

func (s squareNames) Value() (driver.Value, error) {
	var names []string
	for _, square := range *s.squares {
		names = append(names, square.String())
	}
	return strings.Join(names, " "), nil
}

func (s squareNames) Scan(stored any) error {
	var text sql.NullString
	if err := text.Scan(stored); err != nil {
		return err
	}
	for name := range strings.FieldsSeq(text.String) {
		square, err := game.Classic.ParseSquare(name)
		if err != nil {
			return err
		}
		*s.squares = append(*s.squares, square)
	}
	return nil
}
