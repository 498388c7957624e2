package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tictactoe/game"
)

func TestSquaresPrintByTheirOwnVariantsNames(t *testing.T) {
	p := matchOf(t, game.Ultimate, "F4").Position()
	last, _ := p.Last()
	if got, want := fmt.Sprintf("%v %v", last, p.Legal()), "F4 [G1 H1 I1 G2 H2 I2 G3 H3 I3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASquareOfAnotherBoardIsRefused(t *testing.T) {
	for v, s := range map[game.Variant]game.Square{game.Ultimate: game.B2, game.Classic: game.Ultimate.LastSquare(), game.Misere: 255} {
		_, err := v.Start().Play(s)
		if _, ok := errors.AsType[game.SquareError](err); !ok {
			t.Errorf("%s: %v gives %v", v, s, err)
		}
	}
}

const positionInJSON = `{"variant":"vanishing","board":"XOE/EXE/EEE","turn":"O","moves":3,"last_moves":["B2","B1","A1"]}`

func TestAPositionInJSON(t *testing.T) {
	got, err := json.Marshal(matchOf(t, game.Vanishing, "B2 B1 A1").Position())
	if err != nil || string(got) != positionInJSON {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestEveryPositionOfAGameComesBackFromJSON(t *testing.T) {
	random := seeded()
	for _, v := range game.Variants() {
		for range 5 {
			for p := v.Start(); ; p = after(p, p.Choose(game.Easy, random, game.Budget{})) {
				text, err := json.Marshal(p)
				if err != nil {
					t.Fatal(err)
				}
				var back game.Position
				if err := json.Unmarshal(text, &back); err != nil || back != p {
					t.Fatalf("%s comes back as %v, %v", text, back, err)
				}
				if p.Result().Finished {
					break
				}
			}
		}
	}
}

func TestJSONThatContradictsItselfIsRefused(t *testing.T) {
	for _, change := range [][2]string{
		{"vanishing", "ultimate"}, {"vanishing", "chess"}, {"XOE/", "XOQ/"}, {"/EEE", "/EEE/EEE"}, {"/EEE", "/EEO"},
		{`"O"`, `"X"`}, {":3", ":5"}, {`"B2",`, ""}, {`"B2"`, `"A1"`}, {`"B1"`, `"C3"`}, {`"B1"`, `"I9"`},
	} {
		text := strings.Replace(positionInJSON, change[0], change[1], 1)
		if err := json.Unmarshal([]byte(text), new(game.Position)); err == nil {
			t.Errorf("%s is accepted", text)
		}
	}
}
