package rating

import (
	"math"
	"time"
)

// idlePeriod is how long a break must be to count as one rating period without
// games. A deviation of 60 then grows to a provisional one in about 13 months.
const idlePeriod = 5 * 24 * time.Hour

// AfterBreak returns the rating of a player who has not played for so long.
// Its value stays, and its deviation grows, though never past a newcomer's.
func (r Rating) AfterBreak(length time.Duration) Rating {
	periods := float64(length / idlePeriod)
	if periods <= 0 {
		return r
	}
	widened := math.Sqrt(square(r.Deviation) + periods*square(scale*r.Volatility))
	r.Deviation = min(widened, initialDeviation)
	return r
}
