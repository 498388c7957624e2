package game_test

import (
	"fmt"
	"time"

	"tictactoe/game"
)

func ExampleBoard_Judge() {
	b, _ := game.ParseBoard("XEO/EXO/EOX")
	verdict, _ := b.Judge()
	fmt.Println(verdict, verdict.Line.Direction(), verdict.Line)
	// Output: X diagonal A1-B2-C3
}

func ExampleBoard_Starters() {
	b, _ := game.ParseBoard("XXE/EXX/OOO")
	_, err := b.Starters()
	fmt.Println(err)
	// Output: X moved after O had won
}

func ExampleBoard_Analyse() {
	a := game.Board{game.A1: game.X}.Analyse(game.O)
	fmt.Printf("a draw: %t with %v\n", a.Winner == game.Empty, a.Best)
	// Output: a draw: true with [B2]
}

func ExampleMatch_Play() {
	const alice, bob = 1, 2
	now := time.Now()
	m, _ := game.Challenge(alice, bob, time.Minute, now)
	m, _ = m.Play(alice, game.Move{Square: game.B2, At: now}, now)

	_, err := m.Play(bob, game.Move{Square: game.B2, At: now}, now)
	fmt.Println(err)

	m, _ = m.Play(bob, game.Move{Square: game.A1, At: now}, now)
	m = m.Expire(now.Add(time.Minute))
	fmt.Println(m.Board(), m.Ending, m.Winner)
	// Output:
	// B2 is taken by X
	// OEE/EXE/EEE timeout O
}

func ExampleMatch_Review() {
	m := game.Match{Moves: []game.Move{{Square: game.B2}, {Square: game.B1}}}
	for _, step := range m.Review() {
		if step.Mistake() {
			fmt.Printf("%s should have played one of %v\n", step.Side, step.Before.Best)
		}
	}
	// Output: O should have played one of [A1 C1 A3 C3]
}

func ExamplePosition() {
	p := game.Ultimate.Start()
	for _, name := range []string{"D4", "E5"} {
		square, _ := p.Variant().ParseSquare(name)
		var err error
		if p, err = p.Play(square); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(p.Turn(), "has", len(p.Legal()), "moves")
	// Output:
	// E5 is outside the board to play in, A1 to C3
	// O has 9 moves
}
