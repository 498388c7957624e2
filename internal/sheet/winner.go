package sheet

import (
	"regexp"
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/internal/model"
)

// A claim is a typed result. It decides a game only if there is no board to hold it against.
type claim struct {
	text    string
	winners []game.Mark // Empty for a draw. Several if it can be read so, as when O is called "X".
}

// resultWords are as [heading] writes them, so "1-0" is "10" and "½-½" is "1212".
var resultWords = [...][]string{
	game.X: strings.Fields("x 10 crosses cross kreuz"),
	game.O: strings.Fields("o 0 01 noughts nought circle kreis"),
	game.Empty: headings(`draw drawn tie tied d n none nobody noone nowinner cat cats catsgame 12 1212 05 0505
		unentschieden remis keiner niemand empate tablas nadie ninguem velha deuvelha
		nul nulle matchnul égalité seri pareggio gelijkspel ничья нічия beraberlik berabere hòa 引き分け 무승부 平局`),
}

var winWords = regexp.MustCompile(`(?i)^(won by|gana|ganó|sieg) | (wins?|won|gewinnt|siegt|gana|ganó|vence|venceu|ganhou)[.!]?$`)

// scoreAsDate is what a spreadsheet makes of 1-0, 1:0 or 1/2, which it takes for
// a date or a time. The score is lost, so the board is not held against it.
var scoreAsDate = regexp.MustCompile(strings.Join([]string{
	`^\pL+[-/. ]*(20)?00$`,                         // Jan-00
	`^0?[12][-/.] ?\pL+\.?([-/. ]+\d+)?$`,          // 02-Jan
	`^\d+[-/.] ?\d+[-/.] ?\d+\.?([ T][\d:.]+Z?)?$`, // 1/1/2000
	`^(\d+[年月日년월일] ?)+$`,                           // 2000年1月
	`^\d\d?(:\d\d)+( ?[AP]M)?$`,                    // 01:00
	`^\d{5}$`,                                      // A workbook counts days,
	`^\d\.\d{6,}([eE]-\d+)?$`,                      // and a time is a part of one.
}, "|"))

func (r Row) readClaim(cell string) claim {
	c := claim{text: model.CleanText(cell)}
	if c.text == "" {
		return c
	}
	for _, text := range []string{c.text, winWords.ReplaceAllString(c.text, "")} {
		named, _ := ReadPlayer(text)
		for side, player := range [...]Player{game.X: r.X, game.O: r.O} {
			if player != (Player{}) && player.key() == named.key() {
				c.winners = append(c.winners, game.Mark(side))
			}
		}
		// A player called Cat or D is meant by that word; one called X or O may not be.
		for winner, words := range resultWords {
			if word := heading(text); slices.Contains(words, word) && (len(c.winners) == 0 || word == "x" || word == "o") {
				c.winners = append(c.winners, game.Mark(winner))
			}
		}
		if c.winners != nil {
			break
		}
	}
	return c
}
