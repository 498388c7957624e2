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
	for _, n.Kind = range []model.JobKind{model.PostBoard, model.PostChallenge, model.PostStarter, model.PostTurn} {
		for named, news := range map[bool]model.Subject{true: n, false: n.WithoutMembersText()} {
			m, err := Post(news)
			if err != nil || strings.Contains(m.Content, "Barred") != named || strings.Contains(ThreadName(news), "Barred") != named {
				t.Errorf("%s, named = %t: got %q, %v", n.Kind, named, m.Content, err)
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
