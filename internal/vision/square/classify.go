// Package square straightens one square of a board, and tells what it holds.
package square

import (
	_ "embed" // For the weights.
	"sync"

	"tictactoe/internal/vision/neural"
)

//go:generate go run ../train -out weights.bin

// A Content is what a square can hold.
type Content int

// The contents. The first three have the values of the game's marks.
const (
	Empty Content = iota
	X
	O
	Label // A small number or name, such as 5 or B2, that an app shows on a free square.
	Other // Anything else: a letter, a scribble, half a mark, a smaller grid.
)

// Odds holds the probability of each content.
type Odds [Other + 1]float64

// NewNetwork returns the network that classifies a patch, untrained.
func NewNetwork() *neural.Network {
	return neural.New(Side, 2,
		neural.Shape{Window: 4, Stride: 2, Channels: 12},
		neural.Shape{Window: 3, Stride: 2, Channels: 20},
		neural.Shape{Window: 3, Stride: 2, Channels: 32},
		neural.Shape{Window: 3, Stride: 1, Channels: 48},
		neural.Shape{Window: 2, Stride: 1, Channels: 48},
		neural.Shape{Window: 1, Stride: 1, Channels: 8}, // The contents, and three spare ones.
	)
}

//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() *neural.Network {
	network := NewNetwork()
	if err := network.Load(weights); err != nil {
		panic(err) // The network's shape has changed, and it was not trained again.
	}
	return network
})

// Classify tells what a patch holds, when it is seen in one of its [Turns].
func Classify(p *Patch, turn int) Odds {
	var odds Odds
	for content, probability := range trained().Predict(p.Input(turn))[:len(odds)] {
		odds[content] = float64(probability)
	}
	return odds
}
