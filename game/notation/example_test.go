package notation_test

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/game/notation"
)

func ExampleRead() {
	reading, _ := notation.Read(`Did I win?
 x |   | 0
---+---+---
   | x | 0
---+---+---
   | 0 | x`)
	fmt.Println(reading.Board, reading.ZeroAsO)

	_, err := notation.Read("X O X\n  O\nX   O")
	fmt.Println(err)
	// Output:
	// XEO/EXO/EOX true
	// row 2 has 1 square, not 3; write E for an empty one
}

func ExampleReadRows() {
	reading, _ := notation.ReadRows("x . o", "⬜❌⭕", "EOX")
	fmt.Println(reading.Board)

	_, err := notation.ReadRows("XEO", "EQO", "EOX")
	if refusal, ok := errors.AsType[notation.Error](err); ok {
		fmt.Println(refusal.Cause, refusal.Row, refusal.Text)
	}
	// Output:
	// XEO/EXO/EOX
	// bad-character 2 Q
}

func ExampleScan() {
	file := strings.NewReader(`Club night
XXXOOEEEE
XXXOOEEE
o,x,b,o,x,b,o,b,x,negative
`)
	for entry, err := range notation.Scan(file) {
		if err != nil {
			fmt.Println(entry.Line, err)
			continue
		}
		fmt.Println(entry.Line, entry.Board)
	}
	// Output:
	// 2 XXX/OOE/EEE
	// 3 the board has 8 squares, not 9; write E for an empty one
	// 4 OXE/OXE/OEX
}
