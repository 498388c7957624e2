package model

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
)

// Invited returns the player whom a league's Ready is waiting for, or Nobody.
func Invited(p tournament.Pairing) game.PlayerID {
	switch {
	case p.ReadyUntil.IsZero(), p.Report.EnteredBy != game.Nobody, p.Hold == tournament.NoThread:
	case p.FirstChoice == tournament.Ready:
		return p.Second
	case p.SecondChoice == tournament.Ready:
		return p.First
	}
	return game.Nobody
}
