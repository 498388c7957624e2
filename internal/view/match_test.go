package view

import (
	"strings"
	"testing"

	"tictactoe/internal/model"
)

func TestAMatchCanBePostedWithoutItsPlayersNames(t *testing.T) {
	n := model.News{Game: match(t)}
	n.Game.People = model.Gather(model.Person{ID: member(0), Name: "Barred"}, model.Person{ID: member(1), Name: "Barred", Username: "barred"})
	for _, n.Kind = range []model.PostKind{model.PostBoard, model.PostChallenge, model.PostStarter, model.PostTurn} {
		for named, news := range map[bool]model.News{true: n, false: n.WithoutMembersText()} {
			m, err := Post(news)
			if err != nil || strings.Contains(m.Content, "Barred") != named || strings.Contains(ThreadName(news), "Barred") != named {
				t.Errorf("%s, named = %t: got %q, %v", n.Kind, named, m.Content, err)
			}
		}
	}
}
