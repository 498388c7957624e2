// Train makes the weights of the Ultimate engine by self-play, and writes them
// to the file that it is given.
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"os"

	"tictactoe/game/internal/engine"
)

func main() {
	seed := flag.Uint64("seed", 1, "the seed of all random choices")
	games := flag.Int("games", 20_000, "how many games to learn from")
	flag.Parse()
	if flag.NArg() != 1 || *games < 1 {
		log.Fatal("usage: train [-seed N] [-games N] FILE, with at least one game")
	}
	file, err := binary.Append(nil, binary.LittleEndian, engine.Learn(*seed, *games))
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(flag.Arg(0), file, 0o644); err != nil {
		log.Fatal(err)
	}
}
