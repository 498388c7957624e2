package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"strings"
	"time"

	"tictactoe/game"
)

// columns lists where each column of a row goes, or comes from.
type fields = []any

// value scans a row of one column.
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
	err := n.Scan(stored)
	if *m.Time = (time.Time{}); n.Int64 != 0 {
		*m.Time = time.UnixMilli(n.Int64).UTC()
	}
	return err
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
	err := text.Scan(stored)
	for name := range strings.FieldsSeq(text.String) {
		square, bad := game.ParseSquare(name)
		*s.squares, err = append(*s.squares, square), cmp.Or(err, bad)
	}
	return err
}
