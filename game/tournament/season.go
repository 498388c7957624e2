package tournament

// SeasonPoints returns what a row of a final table adds to a season: one point,
// and one for each player ranked below. Whoever never played scores nothing,
// and whoever is unranked neither scores nor counts.
func (s Standing) SeasonPoints(table []Standing) int {
	if s.Rank == 0 || !s.Played {
		return 0
	}
	points := 1
	for _, other := range table {
		points += count(other.Rank > s.Rank)
	}
	return points
}
