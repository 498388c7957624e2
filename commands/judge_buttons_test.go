package commands

import (
	"errors"
	"strings"
	"testing"

	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// buttonsOf makes rows from text such as "X O - / ...". A button is written as
// LABEL, LABEL+EMOJI or LABEL+CUSTOM:, and is red if it ends in "!". "~" is a blank label.
func buttonsOf(text string) (rows [][]discord.Button) {
	for line := range strings.SplitSeq(text, " / ") {
		var row []discord.Button
		for word := range strings.FieldsSeq(line) {
			b := discord.Button{Style: discord.Grey}
			word, red := strings.CutSuffix(word, "!")
			if red {
				b.Style = discord.Red
			}
			word, custom := strings.CutSuffix(word, ":")
			if custom {
				b.Emoji.ID = "1"
			}
			b.Label, b.Emoji.Name, _ = strings.Cut(strings.ReplaceAll(word, "~", "\u200b"), "+")
			row = append(row, b)
		}
		rows = append(rows, row)
	}
	return rows
}

func TestButtonsThatAreRead(t *testing.T) {
	for _, text := range []string{
		"X! O ~ / ~ X! ~ / ~ ~ ~",
		"x o - / - x - / - - -",
		"X O C1 / A2 X C2 / A3 B3 C3 / Resign",
		"X O 3 / 4 X 6 / 7 8 9 / Again Quit+❌ Help",
		"+❌ +⭕ +3️⃣ / +4️⃣ +❌ +6️⃣ / +7️⃣ +8️⃣ +9️⃣",
		"A1+❌ B1+⭕ C1+⬜ / A2+⬜ B2+❌ C2+⬜ / A3+⬜ B3+⬜ C3+⬜ / Judge",
		"Help / X+❌ ~+⭕ ~ / ~ +✖️ ~ / ~ ~ ~",
		"+ttt_x: +ttt_o: ~ / ~ +ttt_x: ~ / ~ ~ ~",
	} {
		if got, err := readButtons(buttonsOf(text)); err != nil || got.Board.String() != "XOE/EXE/EEE" {
			t.Errorf("%s reads as %s, %v", text, got.Board, err)
		}
	}
}

func TestButtonsThatAreNotRead(t *testing.T) {
	for text, want := range map[string]error{
		"Yes No":                         model.ErrNothingToJudge,
		"+❌":                             model.ErrNothingToJudge,
		"X O ? / ~ X ~ / ~ ~ ~":          model.ErrButtonsUnclear,
		"X+⭕ O ~ / ~ X ~ / ~ ~ ~":        model.ErrButtonsUnclear,
		"X¹ O¹ C1 / A2 X² C2 / A3 B3 C3": model.ErrButtonsUnclear,
		"+🐱 +🐶 +🐱 / +🐶 +🐱 +🐶 / +🐶 +🐱 +🐱":        model.ErrButtonsUnclear,
		"+xbox: +owo: ~ / ~ ~ ~ / ~ ~ ~":        model.ErrButtonsUnclear,
		"~! ~! ~! / ~ ~ ~ / ~ ~ ~":              model.ErrButtonsUnclear,
		"+🟥 +🟥 +🟥 / +🟦 +🟦 +⬜ / +⬜ +⬜ +⬜":        model.ErrButtonsUnclear,
		"0 X X / O X O / O O X":                 model.ErrButtonsUnclear,
		"X O X / O X O / ? ? ?":                 model.ErrButtonsUnclear,
		"X O X O / X O X O / X O X O / ~ ~ ~ ~": model.ErrButtonsNot3x3,
		"X O X / X O X / O X O / ~ ~ ~":         model.ErrButtonsNot3x3,
	} {
		if got, err := readButtons(buttonsOf(text)); !errors.Is(err, want) {
			t.Errorf("%s reads as %s, %v; want %v", text, got.Board, err, want)
		}
	}
}
