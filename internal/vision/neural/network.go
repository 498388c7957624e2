// Package neural is a small convolutional network, and its training.
package neural

import (
	"encoding/binary"
	"math"
)

// A Shape describes a layer: it slides a square window over its input, in
// steps of Stride, and works out some channels at each place.
type Shape struct {
	Window, Stride int
	Channels       int // A multiple of four.
}

// A Network is a stack of layers, the last of which scores each class. Once it
// is trained, it is safe for concurrent use.
type Network struct {
	layers  []layer
	weights []float32 // Of all layers.
}

// A layer's input and output are squares, stored row by row with the channels of each place together.
type layer struct {
	Shape
	inSide, inChannels, outSide int
	start                       int // Where its weights start in the network's. Its biases follow them.
}

// New returns a network for square inputs, with all weights zero.
func New(side, channels int, shapes ...Shape) *Network {
	var n Network
	count := 0
	for _, shape := range shapes {
		l := layer{Shape: shape, inSide: side, inChannels: channels, outSide: (side-shape.Window)/shape.Stride + 1, start: count}
		n.layers = append(n.layers, l)
		count += (l.inputs() + 1) * l.Channels
		side, channels = l.outSide, l.Channels
	}
	n.weights = make([]float32, count)
	return &n
}

// Save returns the weights as little-endian 32-bit floats.
func (n *Network) Save() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n.weights) }

// Load takes the weights that [Network.Save] returned.
func (n *Network) Load(saved []byte) error {
	_, err := binary.Decode(saved, binary.LittleEndian, n.weights)
	return err
}

// Predict returns the probability of each class.
func (n *Network) Predict(input []float32) []float32 {
	values := n.newValues()
	n.forward(input, values)
	return softmax(values[len(values)-1])
}

// newValues makes room for the output of each layer.
func (n *Network) newValues() [][]float32 {
	values := make([][]float32, len(n.layers))
	for i, l := range n.layers {
		values[i] = make([]float32, l.outSide*l.outSide*l.Channels)
	}
	return values
}

func (n *Network) forward(input []float32, values [][]float32) {
	for i, l := range n.layers {
		l.forward(n.weights, input, values[i])
		input = values[i]
		if i < len(n.layers)-1 {
			rectify(input)
		}
	}
}

// rectify sets negative values to zero.
func rectify(values []float32) {
	for i, value := range values {
		values[i] = max(value, 0)
	}
}

// inputs returns the number of values in a window.
func (l layer) inputs() int { return l.Window * l.Window * l.inChannels }

// split picks this layer's part from a list that has a value for each weight of the network.
func (l layer) split(all []float32) (weights, biases []float32) {
	count := l.inputs() * l.Channels
	return all[l.start:][:count], all[l.start+count:][:l.Channels]
}

// windowRow returns one row of the input under the window of a place in the output.
func (l layer) windowRow(input []float32, place, row int) []float32 {
	x, y := place%l.outSide*l.Stride, place/l.outSide*l.Stride+row
	return input[(y*l.inSide+x)*l.inChannels:][:l.Window*l.inChannels]
}

// gather copies all rows of a window.
func (l layer) gather(window, input []float32, place int) {
	for row := range l.Window {
		window = window[copy(window, l.windowRow(input, place, row)):]
	}
}

func (l layer) forward(all, input, output []float32) {
	weights, biases := l.split(all)
	window := make([]float32, l.inputs())
	for place := range l.outSide * l.outSide {
		l.gather(window, input, place)
		out := output[place*l.Channels:][:l.Channels]
		copy(out, biases)
		for c := 0; c < l.Channels; c += 4 {
			addFourProducts(out[c:], weights[c*len(window):], window)
		}
	}
}

// addFourProducts adds the dot products of a window with four rows of weights.
// Four sums at once run three times as fast as one after another.
func addFourProducts(out, weights, window []float32) {
	n := len(window)
	first, second, third, fourth := weights[:n], weights[n:][:n], weights[2*n:][:n], weights[3*n:][:n]
	var a, b, c, d float32
	for i, value := range window {
		a += value * first[i]
		b += value * second[i]
		c += value * third[i]
		d += value * fourth[i]
	}
	out[0], out[1], out[2], out[3] = out[0]+a, out[1]+b, out[2]+c, out[3]+d
}

// softmax turns scores into probabilities.
func softmax(scores []float32) []float32 {
	highest := scores[0]
	for _, score := range scores {
		highest = max(highest, score)
	}
	odds := make([]float32, len(scores))
	var total float32
	for i, score := range scores {
		odds[i] = float32(math.Exp(float64(score - highest)))
		total += odds[i]
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}
