package grid

import (
	"cmp"
	"math"
	"slices"
)

// merge makes one grid of those that share a centre square, as most are found
// in several searches. It returns the most prominent first.
func merge(found []Grid) []Grid {
	const mostGrids = 250
	slices.SortStableFunc(found, func(a, b Grid) int { return cmp.Compare(b.prominence(), a.prominence()) })
	var groups [][]Grid
	for _, g := range found {
		if i := slices.IndexFunc(groups, func(group []Grid) bool { return group[0].mesh.sharesCentre(&g.mesh) }); i >= 0 {
			groups[i] = append(groups[i], g)
		} else if len(groups) < mostGrids {
			groups = append(groups, []Grid{g})
		}
	}
	var merged []Grid
	for _, group := range groups {
		merged = append(merged, combine(group))
	}
	return merged
}

func (m *mesh) sharesCentre(other *mesh) bool {
	near := 0.17 * m[1][1].Distance(m[2][2])
	for row := 1; row <= 2; row++ {
		for column := 1; column <= 2; column++ {
			if m[row][column].Distance(other[row][column]) > near {
				return false
			}
		}
	}
	return true
}

// combine averages the findings of one grid, with most weight on the clearest.
// A line may break off in one search, so it does not take a majority of them to
// show that the grid goes on.
func combine(findings []Grid) Grid {
	const enough = 0.25
	g := findings[0]
	var total float64
	var votes [4][GoesOn + 1]float64 // For each edge, that it has at least each ending.
	for _, f := range findings {
		weight := math.Pow(f.prominence(), 3)
		total += weight
		g.Thin = g.Thin || f.Thin
		for i := range 4 {
			for j := range 4 {
				g.mesh[i][j] = g.mesh[i][j].Between(f.mesh[i][j], weight/total)
			}
			for ending := range f.Endings[i] + 1 {
				votes[i][ending] += weight
			}
		}
	}
	for edge := range votes {
		for ending, weight := range votes[edge] {
			if weight > enough*total {
				g.Endings[edge] = Ending(ending)
			}
		}
	}
	return g
}
