package tournament

import (
	"fmt"
	"strings"
	"testing"

	"tictactoe/game"
)

// The rounds of the 16-player Swiss in Mario Held's exercises on FIDE's
// tie-breaks. "1>9" is a win and "3=11" a draw; "11+9" is a forfeit, and "4=0" a
// bye. Our byes are worth a draw, so a full-point bye is a forfeit by 17 here.
var fideExercise = []string{
	"1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16",
	"1=13 2>7 3>6 4=0 15>5 8>14 10>9 16>11 12+17",
	"1=2 3>8 4>13 5>11 6+17 16>7 9=0 15>10 12+14",
	"1>15 2>16 3=4 5=7 6>10 8>13 11+9",
	"1=4 2=3 5>10 6>8 11>7 9+17 14>13 16>15",
}

func TestTieBreaksMatchTheFIDEExercise(t *testing.T) {
	r := signUp(t, Swiss, 17, 5)
	for i, round := range fideExercise {
		for entry := range strings.FieldsSeq(round) {
			p := Pairing{Number: len(r.Pairings) + 1, Round: i + 1, Phase: Closed}
			var sign rune
			if _, err := fmt.Sscanf(entry, "%d%c%d", &p.First, &sign, &p.Second); err != nil {
				t.Fatal(err)
			}
			switch sign {
			case '>':
				p.Games = []Game{{Winner: p.First}, {}}
			case '=':
				p.Games = []Game{{}, {}}
			case '+':
				p.SecondForfeited = true
			}
			r.Pairings = append(r.Pairings, p)
		}
	}
	for player, want := range map[game.PlayerID]string{
		1: "3.5 12.5 8", 2: "4 13 9.5", 3: "3.5 15.5 10.5", 4: "3.5 15 9.75",
		5: "2.5 8.5 4.25", 8: "2.5 13.5 5.25", 11: "2.5 13.5 5.75", 16: "3.5 12.5 7.25",
	} {
		s := r.standing(player)
		equal(t, fmt.Sprint(s.Points, s.Buchholz, s.SonnebornBerger), want)
	}
	equal(t, strings.Fields(r.ranks())[:9], strings.Fields("1:2 2:3 3:4 4:1 5:16 6:6 7:11 8:8 9:5"))
}

func TestAVoidPairingIsAnUnplayedRound(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	r.playRound(favourite)
	r.playRound(favourite)
	r.do(r.Rule(ruling(1, Void)))
	equal(t, r.standing(1), Standing{
		Entrant: Entrant{Player: 1, Seed: 1, FirstRound: 1}, Rank: 1, Played: true, Points: Win,
		Wins: 1, Buchholz: 2 * Win, SonnebornBerger: Win,
	})
}
