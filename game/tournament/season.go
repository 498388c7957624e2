package tournament

import (
	"cmp"
	"slices"

	"tictactoe/game"
)

// A SeasonRow is one player's total over the finished events of a season.
type SeasonRow struct {
	Player game.PlayerID
	Rank   int // From 1. Equal points share a rank, and as many ranks after it are skipped.
	Points int
	Events int
	Titles int
}

// SeasonTable adds up the placings of all of a season's events, and ranks the
// players by points. Those who share a rank are listed by titles, and then by ID.
func SeasonTable(placings []Placing) []SeasonRow {
	var table []SeasonRow
	rowOf := map[game.PlayerID]int{}
	for _, p := range placings {
		if _, seen := rowOf[p.Player]; !seen {
			rowOf[p.Player] = len(table)
			table = append(table, SeasonRow{Player: p.Player})
		}
		row := &table[rowOf[p.Player]]
		row.Points += p.Points
		row.Events++
		if p.Champion() {
			row.Titles++
		}
	}

	slices.SortFunc(table, func(a, b SeasonRow) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Titles, a.Titles), cmp.Compare(a.Player, b.Player))
	})
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && table[i].Points == table[i-1].Points {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// seasonPoints returns what a row of a final table adds to a season: one point,
// and one for each player ranked below. A player who never played scores
// nothing, and an unranked one neither scores nor counts.
func seasonPoints(s Standing, ranks []int) int {
	if s.Rank == 0 || !s.Played {
		return 0
	}
	notBelow, _ := slices.BinarySearch(ranks, s.Rank+1)
	return 1 + len(ranks) - notBelow
}

func sortedRanks(table []Standing) []int {
	ranks := make([]int, len(table))
	for n, s := range table {
		ranks[n] = s.Rank
	}
	slices.Sort(ranks)
	return ranks
}
