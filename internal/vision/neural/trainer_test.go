package neural

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func smallNetwork() *Network {
	return New(7, 2, Shape{Window: 3, Stride: 2, Channels: 4}, Shape{Window: 2, Stride: 1, Channels: 8}, Shape{Window: 2, Stride: 1, Channels: 4})
}

func noise(rng *rand.Rand) []float32 {
	input := make([]float32, 7*7*2)
	for i := range input {
		input[i] = rng.Float32()
	}
	return input
}

func TestSlopesMatchSmallChangesOfTheWeights(t *testing.T) {
	rng, n := rand.New(rand.NewPCG(1, 0)), smallNetwork()
	trainer, input := NewTrainer(n, rng), noise(rng)
	odds := n.Predict(input)
	class := slices.Index(odds, slices.Min(odds))
	trainer.Show(input, class)

	loss := func() float64 { return -math.Log(float64(n.Predict(input)[class])) }
	const change = 1e-3
	for i, slope := range trainer.slopes {
		before := loss()
		n.weights[i] += change
		if want := (loss() - before) / change; math.Abs(want-float64(slope)) > 0.02 {
			t.Errorf("weight %d: the slope is %v, want %v", i, slope, want)
		}
		n.weights[i] -= change
	}
}

func TestWhatIsLearnedIsSaved(t *testing.T) {
	rng, n := rand.New(rand.NewPCG(1, 0)), smallNetwork()
	trainer, inputs := NewTrainer(n, rng), [][]float32{noise(rng), noise(rng), noise(rng)}
	for range 200 {
		for class, input := range inputs {
			trainer.Show(input, class)
		}
		trainer.Update(0.01)
	}
	saved, err := n.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded := smallNetwork()
	if err := loaded.Load(saved); err != nil {
		t.Fatal(err)
	}
	for class, input := range inputs {
		if odds := loaded.Predict(input); odds[class] < 0.9 {
			t.Errorf("class %d: the odds are %v", class, odds)
		}
	}
}
