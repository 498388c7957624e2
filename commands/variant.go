package commands

import (
	"tictactoe/game"
	"tictactoe/internal/model"
)

func variant(name string) option {
	var names []string
	for _, v := range game.Variants() {
		names = append(names, v.String())
	}
	return choice(name, "variant", names)
}

// variant returns the variant option, or else the server's.
func (r *request) variant() (game.Variant, error) {
	if r.text("variant") == "" {
		s, err := r.settings()
		return s.Variant, err
	}
	v, err := game.ParseVariant(r.text("variant"))
	if err != nil {
		return v, model.ErrBadOption
	}
	return v, nil
}
