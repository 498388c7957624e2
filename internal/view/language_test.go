package view

import (
	"regexp"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/model"
)

func TestCountsFollowEachLanguagesRule(t *testing.T) {
	all := &i18n.Message{ID: "k", One: "one", Few: "few", Many: "many", Other: "other {{.Count}}"}
	only := &i18n.Message{ID: "k", Other: all.Other}
	for _, c := range []struct {
		tag  string
		text *i18n.Message
		want map[int]string
	}{
		{"ru", all, map[int]string{1: "one", 2: "few", 11: "many", 21: "one"}},
		{"pl", all, map[int]string{1: "one", 22: "few", 21: "many"}},
		{"fr", all, map[int]string{0: "one", 2: "other 2"}},
		{"ja", only, map[int]string{1: "other 1"}},
		{"zh-CN", only, map[int]string{1: "other 1", 2: "other 2"}},
	} {
		v := View{newCatalogue(c.tag, []*i18n.Message{c.text})}
		for n, want := range c.want {
			if got := v.count("k", n); got != want {
				t.Errorf("%s counts %d as %q, want %q", c.tag, n, got, want)
			}
		}
	}
}

func TestCountedNounsHavePluralForms(t *testing.T) {
	counted := regexp.MustCompile(`{{\.(Count|Games|Moves|Pages|Percent|Points|Rounds)}}[ \x{a0}]\pL+s\b`)
	for key, forms := range readCatalogue(t, "en") {
		if len(forms) == 1 && counted.MatchString(forms["other"]) {
			t.Errorf("%s counts a noun, but has one form: %q", key, forms["other"])
		}
	}
}

func TestNoSentenceIsLeftInEnglish(t *testing.T) {
	sentence := regexp.MustCompile(`(\pL+ ){4}`)
	inEveryLanguage(t, func(t *testing.T, tag string) {
		besideEnglish(t, tag, func(key, text, english string) {
			if tag != "en" && text == english && sentence.MatchString(text) {
				t.Errorf("%s is not translated", key)
			}
		})
	})
}

// The Judge board menu is used on our own reviews too. It looks for a board, then for moves.
func TestReviewsReadBack(t *testing.T) {
	var reviews []model.Review
	for _, squares := range [][]game.Square{
		{game.A1, game.A2, game.B1, game.B2, game.C1},
		{game.A1, game.A2, game.C3, game.B2, game.B1, game.C2},
		{game.B2, game.A1, game.C1, game.A3, game.A2, game.C2, game.B1, game.B3, game.C3},
	} {
		m := match(t, squares...)
		reviews = append(reviews, model.Review{Match: m, Steps: m.Review()})
	}
	inEveryLanguage(t, func(t *testing.T, tag string) {
		for _, r := range reviews {
			text := In(tag).Review(r).Content
			if found, err := notation.Read(text); err == nil {
				t.Errorf("the board %s is found in:\n%s", found.Board, text)
			}
			if got, err := ReadMoves(text, game.Vanishing); err != nil || got.Board != r.Board() || got.Variant != game.Classic {
				t.Errorf("a review reads as %+v, %v:\n%s", got, err, text)
			}
			r.Variant = game.Misere
			if got, err := ReadMoves(In(tag).Review(r).Content, game.Classic); err != nil || got.Variant != game.Misere {
				t.Errorf("a review of misere reads as %+v, %v", got, err)
			}
		}
	})
}
