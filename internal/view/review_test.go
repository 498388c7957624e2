package view

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/picture"
)

// blunderingGame is a vanishing game in which nobody takes a win that is on offer.
func blunderingGame(t *testing.T, random *rand.Rand) model.Match {
	t.Helper()
	m := match(t)
	m.Variant = game.Vanishing
	for !m.Over() {
		legal := m.Position().Legal()
		random.Shuffle(len(legal), func(a, b int) { legal[a], legal[b] = legal[b], legal[a] })
		var next game.Match
		for _, square := range legal {
			next, _ = m.Play(m.Player(m.Turn()), game.Move{Square: square}, now)
			if !next.Over() {
				break
			}
		}
		m.Match = next
	}
	return m
}

func TestALongReviewExplainsTheMistakesThatItDraws(t *testing.T) {
	m := blunderingGame(t, rand.New(rand.NewPCG(1, 1)))
	review := model.Review{Match: m, Steps: m.Review()}
	var drawn, explained []string
	for _, n := range picture.DrawnSteps(review.Steps) {
		if review.Steps[n].Mistake() {
			drawn = append(drawn, number(n+1))
		}
	}
	text := In("en").Review(review).Content
	for _, found := range regexp.MustCompile(`- Move (\d+),`).FindAllStringSubmatch(text, -1) {
		explained = append(explained, found[1])
	}
	if len(drawn) < 5 || !slices.Equal(drawn, explained) || !regexp.MustCompile(`and \d+ more$`).MatchString(text) {
		t.Errorf("it draws the mistakes %v, and says:\n%s", drawn, text)
	}
}
