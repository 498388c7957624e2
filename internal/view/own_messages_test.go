package view

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// asTarget returns a message as Discord would hand it to Judge board.
func asTarget(t *testing.T, m discord.Message) discord.TargetMessage {
	t.Helper()
	sent, err := json.Marshal(m.Body())
	if err != nil {
		t.Fatal(err)
	}
	var target discord.TargetMessage
	if err := json.Unmarshal(sent, &target); err != nil {
		t.Fatal(err)
	}
	return target
}

// randomGame plays a match of the variant to its end.
func randomGame(t *testing.T, variant game.Variant, random *rand.Rand) model.Match {
	t.Helper()
	m := match(t)
	m.Variant = variant
	for !m.Over() {
		legal := m.Position().Legal()
		next, err := m.Play(m.Player(m.Turn()), game.Move{Square: legal[random.IntN(len(legal))], At: now}, now)
		if err != nil {
			t.Fatal(err)
		}
		m.Match = next
	}
	return m
}

func TestOurFinishedGamesAreJudgedAsTheyEnded(t *testing.T) {
	t.Parallel()
	v, random := In("en"), rand.New(rand.NewPCG(1, 2))
	for _, variant := range game.Variants() {
		for range 12 {
			m := randomGame(t, variant, random)
			board := asTarget(t, v.Board(m))
			j, same := JudgeGame(board, m)
			if GameIn(board) != m.ID || !same {
				t.Fatalf("the board of %s, %s, is not recognised", variant, m.Position())
			}
			text := v.Verdict(j).Content
			wanted := bold("Verdict: " + m.Position().Result().String())
			if !strings.HasPrefix(text, wanted) || strings.Contains(text, "unfinished") || strings.Contains(text, "No game") {
				t.Errorf("%s, %s, gets:\n%s", variant, m.Position(), text)
			}
		}
	}
}

func TestAnotherGameWithTheSameNumberIsNotJudged(t *testing.T) {
	v := In("en")
	shown, stored := match(t, game.A1, game.A2, game.B1, game.B2, game.C1), match(t, game.A3, game.A2, game.B3, game.B2, game.C3)
	review := model.Review{Match: shown, Steps: shown.Review()}
	for _, m := range []discord.Message{v.Board(shown), v.Review(review), v.Verdict(judgementOf(shown))} {
		target := asTarget(t, m)
		_, isShown := JudgeGame(target, shown)
		_, isStored := JudgeGame(target, stored)
		if GameIn(target) != shown.ID || !isShown || isStored {
			t.Errorf("game %d, taken for itself: %t, and for another: %t, in:\n%s", GameIn(target), isShown, isStored, m.Content)
		}
	}
}
