package engine

import (
	"math"
	"math/rand/v2"
	"slices"
)

// How the engine plays itself.
const (
	practicePositions = 400  // The size of the search for each move.
	openingMoves      = 4    // So many moves start each game at random.
	randomMoveChance  = 0.07 // Later ones are sometimes random too, as a search must also judge bad moves.
	hindsight         = 0.75 // How much a position's score is corrected by what came next.
)

// How it learns from those games.
const (
	recentExamples = 600_000 // Older ones are dropped, as they come from weaker play.
	stepsPerGame   = 200
	firstStepSize  = 0.03 // It falls evenly to zero.
)

// An example is a position, with the share of the points that the side to move should expect.
type example struct {
	state State
	share float64
}

// Learn makes weights from nothing but the rules. After each game against
// itself, it moves its estimates a little towards what its searches found.
func Learn(seed uint64, games int) *Weights {
	random := rand.New(rand.NewPCG(seed, seed))
	e := untrained()
	var examples []example
	for game := range games {
		examples = append(examples, e.playItself(random)...)
		examples = examples[max(0, len(examples)-recentExamples):]
		stepSize := firstStepSize * float64(games-game) / float64(games)
		for range stepsPerGame {
			e.learnFrom(&examples[random.IntN(len(examples))], stepSize)
		}
	}
	return &e.weights
}

// untrained returns an estimator that only knows which boards a side can still
// win. Learning multiplies weights, so the zeros stay.
func untrained() *estimator {
	e := &estimator{patterns: newPatternTable()}
	for row := range e.weights {
		e.weights[row] = [2]Weight{{1, 1}, {1, 1}}
	}
	for mine, theirs := range smallBoards {
		row := &e.weights[e.patterns.of(mine, theirs)]
		if mine.hasLine() && theirs.hasLine() {
			continue // No game has such a board.
		}
		if theirs.hasLine() || !(All &^ theirs).hasLine() {
			row[0].Board = 0
		}
		if mine.hasLine() || !(All &^ mine).hasLine() {
			row[1].Board = 0
		}
	}
	return e
}

// playItself plays one game, and returns its positions.
func (e *estimator) playItself(random *rand.Rand) []example {
	var examples []example
	var playedBest []bool
	s := NewState([9]Set{}, [9]Set{}, All)
	result, over := s.outcome()
	for !over {
		answer := e.search(s, Options{Positions: practicePositions})
		move := answer.Move
		if len(examples) < openingMoves || random.Float64() < randomMoveChance {
			legal := slices.Collect(s.moves)
			move = legal[random.IntN(len(legal))]
		}
		examples = append(examples, example{s, answer.Score})
		playedBest = append(playedBest, move == answer.Move && !answer.Proven)
		s.play(move)
		result, over = s.outcome()
	}

	// Go back through the game. What followed a random move says nothing about
	// the position before it, and a proven score needs no correction.
	next := result.share()
	for n := len(examples) - 1; n >= 0; n-- {
		if playedBest[n] {
			examples[n].share += hindsight * (1 - next - examples[n].share)
		}
		next = examples[n].share
	}
	return examples
}

// learnFrom takes one step of gradient descent: each weight changes in
// proportion to its part in the error of the estimate.
func (e *estimator) learnFrom(x *example, stepSize float64) {
	var f features
	f.read(&x.state, e.patterns)
	tooLow := x.share - e.estimate(&x.state).share()
	e.weights.strengthen(&f, 0, stepSize*tooLow)
	e.weights.strengthen(&f, 1, -stepSize*tooLow)
}

// strengthen raises the weights that make up a side's strength, or lowers them if step is negative.
func (w *Weights) strengthen(f *features, side int, step float64) {
	var chances [9]float32
	strength := float64(w.strength(f, side, &chances))
	if strength == 0 {
		return
	}
	step *= strength / (strength + 0.5) // A side with hardly any strength has hardly any part in the estimate.
	overall := float32(math.Exp(step))
	w[f.choices][side].Overall *= overall
	w[f.stage][side].Overall *= overall

	allLines := sumOfLines(&chances)
	for board, rows := range f.boards {
		without := chances
		without[board] = 0
		part := 1 - sumOfLines(&without)/allLines
		inBoard := float32(math.Exp(step * float64(part)))
		for _, row := range [...]int{rows.pattern, rows.situation} {
			w[row][side].Board *= inBoard
			w[row][side].Overall *= overall
		}
	}
}
