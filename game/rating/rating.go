// Package rating implements Mark Glickman's Glicko-2 rating system.
package rating

import "math"

const (
	initialValue      = 1500
	initialDeviation  = 350
	initialVolatility = 0.06
	provisionalFrom   = 110 // The deviation from which a rating is provisional.

	scale     = 173.7178 // Between the familiar scale and the one that the formulas use.
	tau       = 0.5      // How fast volatility may change.
	tolerance = 1e-6
)

// A Rating is an estimate of a player's strength.
type Rating struct {
	Value      float64
	Deviation  float64 // How unsure the estimate is.
	Volatility float64 // How erratic the player is.
}

// A Result is one game, as one of its players sees it.
type Result struct {
	Opponent Rating  // As it was before the game.
	Score    float64 // 1 for a win, 0.5 for a draw, 0 for a loss.
}

// New returns the rating of a player of whom nothing is known.
func New() Rating { return Rating{initialValue, initialDeviation, initialVolatility} }

// Provisional reports whether too few games stand behind the rating.
func (r Rating) Provisional() bool { return r.Deviation >= provisionalFrom }

// After returns the rating after one rating period with these results. The
// names mu and phi are those of Glickman's paper.
func (r Rating) After(results ...Result) Rating {
	mu, phi := (r.Value-initialValue)/scale, r.Deviation/scale
	var information, surprise float64
	for _, result := range results {
		weight := 1 / math.Sqrt(1+3*square(result.Opponent.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	if len(results) > 0 {
		r.Volatility = volatility(r.Volatility, phi, 1/information, surprise/information)
	}
	phi = 1 / math.Sqrt(1/(square(phi)+square(r.Volatility))+information)
	r.Value = initialValue + scale*(mu+square(phi)*surprise)
	r.Deviation = min(scale*phi, initialDeviation)
	return r
}

// volatility finds the root of Glickman's f by the Illinois method, in his notation.
func volatility(sigma, phi, v, delta float64) float64 {
	start, spread := math.Log(square(sigma)), square(phi)+v
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(square(delta)-spread-e)/(2*square(spread+e)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if square(delta) > spread {
		b = math.Log(square(delta) - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
