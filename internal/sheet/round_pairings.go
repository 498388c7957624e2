package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// maxSuggestions bounds the search for nearest names, which a sheet of strangers would make long.
const maxSuggestions = 100

// A pairingFinder finds the paper pairing that a row is about.
type pairingFinder struct {
	guests    *GuestList
	members   map[string]game.PlayerID // By the NameKey of their printed name.
	names     []spelling
	meetings  map[[2]game.PlayerID][]tournament.Pairing // By their players, in both orders.
	suggested int
}

func newPairingFinder(e model.Event, guests *GuestList) *pairingFinder {
	f := &pairingFinder{guests: guests, members: map[string]game.PlayerID{}, meetings: map[[2]game.PlayerID][]tournament.Pairing{}}
	for _, en := range e.Entrants {
		name := PrintedName(e.People, en.Player)
		f.names = append(f.names, spell(name))
		if model.KindOf(en.Player) == model.KindMember {
			f.members[NameKey(name)] = en.Player
		}
	}
	for _, p := range e.Pairings {
		if e.OnPaper(p) && p.Second != game.Nobody && (p.Open() || p.Phase == tournament.Closed) {
			for _, players := range [][2]game.PlayerID{{p.First, p.Second}, {p.Second, p.First}} {
				f.meetings[players] = append(f.meetings[players], p)
			}
		}
	}
	return f
}

// find also returns who the row's X is.
func (f *pairingFinder) find(row Row) (tournament.Pairing, game.PlayerID, error) {
	x, xErr := f.player(row.X)
	o, oErr := f.player(row.O)
	if err := cmp.Or(xErr, oErr); err != nil {
		return tournament.Pairing{}, x, err
	}
	meetings := slices.DeleteFunc(slices.Clone(f.meetings[[2]game.PlayerID{x, o}]), func(p tournament.Pairing) bool {
		return row.Round != 0 && p.Round != row.Round
	})
	switch len(meetings) {
	case 0:
		return tournament.Pairing{}, x, Error{Cause: NotPaired, Text: row.X.String(), Other: row.O.String()}
	case 1:
		return meetings[0], x, nil
	}
	return tournament.Pairing{}, x, Error{Cause: WhichRound, Text: row.X.String(), Other: row.O.String()}
}

func (f *pairingFinder) player(p Player) (game.PlayerID, error) {
	if player := cmp.Or(f.members[NameKey(p.Name)], f.guests.Find(p)); player != game.Nobody {
		return player, nil
	}
	f.suggested++
	if f.suggested > maxSuggestions {
		return game.Nobody, Error{Cause: Stranger, Text: p.Name}
	}
	return game.Nobody, Error{Cause: Misspelt, Text: p.Name, Other: nearest(p.Name, f.names)}
}

func (p Player) String() string {
	if p.Member != game.Nobody {
		return fmt.Sprintf("<@%d>", p.Member)
	}
	return p.Name
}
