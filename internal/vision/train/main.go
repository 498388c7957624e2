// Command train draws squares from a seed, teaches the picture reader's
// network to tell what they hold, and writes its weights.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"tictactoe/internal/vision/neural"
	"tictactoe/internal/vision/square"
)

func main() {
	out := flag.String("out", "weights.bin", "the file to write")
	seed := flag.Uint64("seed", 1, "the seed of all chance")
	boards := flag.Int("boards", 10000, "how many boards to draw")
	rounds := flag.Int("rounds", 7, "how often to show each square")
	flag.Parse()

	rng := rand.New(rand.NewPCG(*seed, 0))
	var examples []example
	for range *boards {
		examples = append(examples, drawExamples(rng)...)
	}
	log.Printf("drew %d squares", len(examples))

	weights, err := train(rng, examples, *rounds).Save()
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(*out, weights, 0o644); err != nil {
		log.Fatal(err)
	}
}

func train(rng *rand.Rand, examples []example, rounds int) *neural.Network {
	const batch = 32
	network := square.NewNetwork()
	trainer := neural.NewTrainer(network, rng)
	for round := range rounds {
		right := 0
		for n, i := range rng.Perm(len(examples)) {
			if trainer.Show(examples[i].patch.Input(rng.IntN(square.Turns)), int(examples[i].content)) > 0.5 {
				right++
			}
			if n%batch == batch-1 {
				trainer.Update(rate(float64(round*len(examples)+n) / float64(rounds*len(examples))))
			}
		}
		log.Printf("round %d: %.2f%% right", round+1, 100*float64(right)/float64(len(examples)))
	}
	return network
}

// rate returns the learning rate when a share of the training is done. It
// rises quickly, and then falls to nothing.
func rate(done float64) float64 {
	const highest, warmUp = 0.0022, 0.02
	return highest * min(done/warmUp, 1-done)
}
