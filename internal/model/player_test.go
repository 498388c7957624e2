package model

import (
	"math"
	"testing"

	"tictactoe/game"
)

func TestPlayersAreToldApart(t *testing.T) {
	const computer = 1300000000000000001
	for player, want := range map[game.PlayerID]Kind{
		game.Nobody: KindNobody, computer: KindComputer, 80351110224678912: KindMember, math.MaxInt64: KindMember,
		FirstGuest - 1: KindMember, FirstGuest: KindGuest, lastGuest: KindGuest, -1: KindErased, NewStandIn(): KindErased,
	} {
		if got := KindAmong(player, computer); got != want {
			t.Errorf("%d is of kind %d, want %d", player, got, want)
		}
	}
	if m := (Match{Match: game.Match{X: 1, O: computer, Computer: game.O}}); m.Kind(game.X) != KindMember || m.Kind(game.O) != KindComputer {
		t.Errorf("the sides are of kinds %d and %d", m.Kind(game.X), m.Kind(game.O))
	}
}
