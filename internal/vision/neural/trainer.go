package neural

import (
	"math"
	"math/rand/v2"
)

// A Trainer teaches a network by backpropagation and the AdamW rule.
type Trainer struct {
	network        *Network
	rng            *rand.Rand
	values, errors [][]float32 // Each layer's output, and the loss's slope there.
	slopes         []float32   // Of each weight, summed since the last update.
	mean, variance []float32   // Running averages of the slopes, and of their squares.
	updates        int
}

// NewTrainer gives a network random weights to start from.
func NewTrainer(n *Network, rng *rand.Rand) *Trainer {
	for _, l := range n.layers {
		weights, _ := l.split(n.weights)
		for i := range weights {
			weights[i] = float32(rng.NormFloat64() * math.Sqrt(2/float64(l.inputs())))
		}
	}
	count := len(n.weights)
	return &Trainer{
		network: n, rng: rng, values: n.newValues(), errors: n.newValues(),
		slopes: make([]float32, count), mean: make([]float32, count), variance: make([]float32, count),
	}
}

// Show presents one example, and returns the probability that the network gave to its class.
func (t *Trainer) Show(input []float32, class int) float32 {
	n, last := t.network, len(t.values)-1
	n.forward(input, t.values)
	odds := softmax(t.values[last])

	// An easy example teaches little. To save time, only some are learned from, and those count for more.
	const easy = 0.1
	share := min((1-odds[class])/easy, 1)
	if t.rng.Float32() >= share {
		return odds[class]
	}
	for i, p := range odds {
		t.errors[last][i] = p / share
	}
	t.errors[last][class] -= 1 / share

	for i := last; i > 0; i-- {
		n.layers[i].addSlopes(t.slopes, t.values[i-1], t.errors[i])
		n.layers[i].passBack(n.weights, t.values[i-1], t.errors[i], t.errors[i-1])
	}
	n.layers[0].addSlopes(t.slopes, input, t.errors[0])
	return odds[class]
}

// Update moves the weights by what the examples since the last update have taught.
func (t *Trainer) Update(rate float64) {
	const meanKept, varianceKept, decay = 0.9, 0.995, 0.03
	t.updates++
	// Both averages start at zero, and are too small at first.
	step := rate * math.Sqrt(1-math.Pow(varianceKept, float64(t.updates))) / (1 - math.Pow(meanKept, float64(t.updates)))
	for i, slope := range t.slopes {
		slope += 1e-12 // Averages that fade to nothing become subnormal numbers, which are very slow.
		t.mean[i] = meanKept*t.mean[i] + (1-meanKept)*slope
		t.variance[i] = varianceKept*t.variance[i] + (1-varianceKept)*slope*slope
		t.network.weights[i] *= float32(1 - rate*decay)
		t.network.weights[i] -= float32(step * float64(t.mean[i]) / (math.Sqrt(float64(t.variance[i])) + 1e-6))
	}
	clear(t.slopes)
}

// addSlopes adds how the loss changes with each of the layer's weights.
func (l layer) addSlopes(all, input, errors []float32) {
	weights, biases := l.split(all)
	window := make([]float32, l.inputs())
	for place := range l.outSide * l.outSide {
		l.gather(window, input, place)
		for c, e := range errors[place*l.Channels:][:l.Channels] {
			if e != 0 {
				biases[c] += e
				addScaled(weights[c*len(window):], window, e)
			}
		}
	}
}

// passBack works out the errors of the layer's input from those of its output.
func (l layer) passBack(all, input, errors, inputErrors []float32) {
	weights, _ := l.split(all)
	clear(inputErrors)
	window := make([]float32, l.inputs())
	width := len(window) / l.Window
	for place := range l.outSide * l.outSide {
		clear(window)
		for c, e := range errors[place*l.Channels:][:l.Channels] {
			if e != 0 {
				addScaled(window, weights[c*len(window):][:len(window)], e)
			}
		}
		for row := range l.Window {
			addScaled(l.windowRow(inputErrors, place, row), window[row*width:][:width], 1)
		}
	}
	for i, value := range input {
		if value == 0 { // It was rectified, so a small change before it has no effect.
			inputErrors[i] = 0
		}
	}
}

// addScaled adds k times one list to another. Most of the training's time is
// spent here, so it takes four values at once.
func addScaled(to, from []float32, k float32) {
	i := 0
	for ; i+4 <= len(from); i += 4 {
		t, f := to[i:i+4:i+4], from[i:i+4:i+4]
		t[0], t[1], t[2], t[3] = t[0]+k*f[0], t[1]+k*f[1], t[2]+k*f[2], t[3]+k*f[3]
	}
	for ; i < len(from); i++ {
		to[i] += k * from[i]
	}
}
