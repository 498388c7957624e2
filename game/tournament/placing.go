package tournament

import (
	"maps"
	"slices"

	"tictactoe/game"
)

// A Placing is what a finished event gave a player.
type Placing struct {
	Player game.PlayerID
	Points int // Towards a season.
	Medal  int // 1, 2 or 3, or 0 for none.
}

// Champion reports whether the player won the event. Several may share a title.
func (p Placing) Champion() bool { return p.Medal == 1 }

// Placings returns one for each row of the [Event.Standings], in the same order.
func (e Event) Placings() []Placing {
	var placings []Placing
	table := e.Standings()
	ranks := sortedRanks(table)
	for _, s := range table {
		p := Placing{Player: s.Player, Points: seasonPoints(s, ranks)}
		if e.Medal(s) {
			p.Medal = s.Rank
		}
		placings = append(placings, p)
	}
	return placings
}

// SamePodium reports whether two lists of placings give the same medals to the same players.
func SamePodium(a, b []Placing) bool { return maps.Equal(medals(a), medals(b)) }

func medals(placings []Placing) map[game.PlayerID]int {
	byPlayer := map[game.PlayerID]int{}
	for _, p := range placings {
		if p.Medal > 0 {
			byPlayer[p.Player] = p.Medal
		}
	}
	return byPlayer
}

// TitleHolders returns who holds a title, given the placings of the events that
// were played for it, the latest first. An event that nobody won leaves the
// title where it was. Those who share it are listed by ID.
func TitleHolders(latestFirst [][]Placing) []game.PlayerID {
	for _, placings := range latestFirst {
		var champions []game.PlayerID
		for _, p := range placings {
			if p.Champion() {
				champions = append(champions, p.Player)
			}
		}
		if len(champions) > 0 {
			slices.Sort(champions)
			return champions
		}
	}
	return nil
}
