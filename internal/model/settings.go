package model

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/zone"
)

// Settings are what a server has chosen for itself. A zero field is the default.
type Settings struct {
	Language string // One of Discord's locales.
	Zone     zone.Name
	Clock    time.Duration
	Variant  game.Variant
}

// Why a setting is refused.
const (
	ErrUnknownLanguage Refusal = "unknown-language"
	ErrUnknownZone     Refusal = "unknown-zone"
)
