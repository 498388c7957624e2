package view

import (
	"strings"
	"testing"

	"tictactoe/game"
	"tictactoe/internal/model"
)

func TestAMatchCanBePostedWithoutItsPlayersNames(t *testing.T) {
	n := model.Subject{Game: match(t)}
	n.Game.People = model.NewPeople(model.Person{ID: member(0), Name: "Barred"}, model.Person{ID: member(1), Name: "Barred", Username: "barred"})
	for i, render := range []Render{View.BoardPost, View.ChallengePost, View.StarterPost, View.TurnPost} {
		for named, subject := range map[bool]model.Subject{true: n, false: n.WithoutMembersText()} {
			m, err := render(In("en"), subject)
			if err != nil || strings.Contains(m.Content, "Barred") != named || strings.Contains(ThreadName(subject), "Barred") != named {
				t.Errorf("post %d, named = %t: got %q, %v", i, named, m.Content, err)
			}
		}
	}
}

func TestABoardShowsOnlyRatingsThatHaveSettled(t *testing.T) {
	m := match(t, game.A1, game.A2, game.B1, game.B2, game.C1)
	m.XRating = model.RatingChange{Before: 1600, After: 1607}
	m.ORating = model.RatingChange{Before: 1500, After: 1338, Provisional: true}
	if text := In("en").Board(m).Content; !strings.Contains(text, "1607\u00a0(+7)") || strings.Contains(text, "1338") {
		t.Errorf("against a newcomer: %s", text)
	}
	m.XRating.Provisional = true
	if text := In("en").Board(m).Content; strings.Contains(strings.ToLower(text), "rat") {
		t.Errorf("between newcomers: %s", text)
	}
}
