package view

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

var firstSeed = flag.Uint64("seed", 0, "the first seed of the tests of card versions")

// eachSeed runs a test with so many sets of dice.
func eachSeed(t *testing.T, count uint64, test func(*testing.T, *rand.Rand)) {
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, rand.New(rand.NewPCG(seed, 0))) })
	}
}

func oneOf[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

var anyCountdown = regexp.MustCompile(`<t:\d+:R>`)

// renderings remembers how each version of a card has looked, apart from its deadlines.
type renderings map[cardVersion]string

type cardVersion struct {
	model.Card
	model.Version
}

func (r renderings) check(t *testing.T, s model.Subject) {
	t.Helper()
	m, err := In("en").Card(s)
	if err != nil {
		t.Fatal(err)
	}
	state := s.CardState()
	if m.Shows != state {
		t.Fatalf("the message claims to show %+v, want %+v", m.Shows, state)
	}
	look := anyCountdown.ReplaceAllString(fmt.Sprintf("%s\n%v\n%v", m.Content, m.Embeds, m.Rows), "")
	key := cardVersion{state.Card, state.Version}
	if earlier, seen := r[key]; seen && earlier != look {
		t.Fatalf("%+v has kept its version, but changed from\n%s\nto\n%s", state.Card, earlier, look)
	}
	r[key] = look
}

func TestABoardsVersionChangesWheneverItsMessageDoes(t *testing.T) {
	eachSeed(t, 30, func(t *testing.T, dice *rand.Rand) {
		rules, err := game.Challenge(member(0), oneOf(dice, member(1), game.Nobody), time.Minute, now)
		if err != nil {
			t.Fatal(err)
		}
		rules.Variant = oneOf(dice, game.Classic, game.Misere, game.Vanishing)
		s, seen := model.Subject{Game: model.Match{Match: rules, ID: 1}, Card: model.Card{Kind: model.CardBoard, Match: 1}}, renderings{}
		for seen.check(t, s); !s.Game.Over(); seen.check(t, s) {
			if next, err := anyMatchStep(dice, s.Game.Match); err == nil {
				s.Game.Match = next
			}
		}
	})
}

func anyMatchStep(dice *rand.Rand, m game.Match) (game.Match, error) {
	player := member(dice.IntN(3))
	switch dice.IntN(40) {
	case 0:
		return m.Resign(player)
	case 1:
		return m.Expire(m.Deadline), nil
	case 2, 3:
		return m.RestartClock(m.Deadline), nil
	case 4, 5, 6, 7, 8, 9, 10, 11:
		return m.SeatComputer(player, member(2), game.Perfect, now)
	}
	return m.Play(player, game.Move{Square: oneOf(dice, m.Position().Legal()...), At: now}, now)
}

func TestAnEventsCardsChangeVersionWheneverTheirMessagesDo(t *testing.T) {
	eachSeed(t, 12, func(t *testing.T, dice *rand.Rand) {
		format := oneOf(dice, tournament.Swiss, tournament.RoundRobin, tournament.Knockout)
		play := randomPlay{event: newEvent(t, format, 0, 3+dice.IntN(3), membersText{"Al", "Cup", "why"}), dice: dice, now: now}
		play.ReadyWithin = oneOf(dice, 2*time.Minute, game.Day)
		for n := range play.People {
			play.People[n] = model.Person{ID: n, Name: fmt.Sprint("member", hugeID-n)}
		}
		seen := renderings{}
		for stepsAfterEnd := 0; stepsAfterEnd < 3; {
			for _, card := range play.cards() {
				seen.check(t, model.Subject{Record: model.Record{Event: play.Event}, Card: card})
			}
			play.step()
			if play.Over() {
				stepsAfterEnd++
			}
		}
	})
}

// randomPlay is a tournament in which anything may happen at any time.
type randomPlay struct {
	event
	dice *rand.Rand
	now  time.Time
}

// cards lists all that a message could show by now.
func (r *randomPlay) cards() []model.Card {
	cards := []model.Card{{Kind: model.CardSignUp}}
	if r.Stage == tournament.SignUp {
		return cards
	}
	cards = append(cards, model.Card{Kind: model.CardStatus}, model.Card{Kind: model.CardReminder})
	if r.Stage == tournament.Finished {
		cards = append(cards, model.Card{Kind: model.CardFinal})
	}
	for round := range r.Round() {
		cards = append(cards, model.Card{Kind: model.CardRound, Number: round + 1})
	}
	for _, p := range r.Pairings {
		if p.Second != game.Nobody {
			cards = append(cards, model.Card{Kind: model.CardPairing, Number: p.Number})
		}
		if p.Phase == tournament.Held {
			cards = append(cards, model.Card{Kind: model.CardAlert, Cause: p.Hold})
		}
	}
	return cards
}

// step passes over whatever the rules refuse.
func (r *randomPlay) step() {
	if next, err := r.anyStep(); err == nil {
		r.event = r.as(next)
	}
}

func (r *randomPlay) anyStep() (tournament.Event, error) {
	n := r.dice.IntN(100)
	switch {
	case n < 6:
		return oneOf(r.dice, r.Join, r.Add, r.Leave, r.Remove)(member(r.dice.IntN(7)))
	case r.Stage == tournament.SignUp:
		return r.Start(nil)
	case n < 12, r.Over():
		decision := oneOf(r.dice, tournament.FirstWins, tournament.SecondWins, tournament.Drawn, tournament.Void)
		return r.Rule(tournament.Ruling{Pairing: 1 + r.dice.IntN(len(r.Pairings)), Decision: decision, By: member(0), Reason: fmt.Sprint("reason ", n), At: r.now})
	case n < 15:
		r.now = r.now.Add(oneOf(r.dice, 3*time.Minute, game.Day))
		return r.Expire(r.now), nil
	}
	return r.pairingStep(oneOf(r.dice, r.RoundPairings(r.Round())...))
}

func (r *randomPlay) pairingStep(p tournament.Pairing) (tournament.Event, error) {
	player := oneOf(r.dice, p.First, p.Second)
	next := r.Fixture(p, len(p.Games))
	result := entered(next.X, next.O, r.dice.IntN(3) == 0)
	switch rarely := r.dice.IntN(5) == 0; {
	case p.Phase == tournament.Posting && rarely:
		return r.Undeliverable(p.Number), nil
	case p.Phase == tournament.Posting:
		r.Threads[p.Number] = id.Channel(p.Number)
		return r.Delivered(p.Number, r.now), nil
	case p.Phase == tournament.Waiting:
		return r.Choose(p.Number, player, oneOf(r.dice, tournament.Ready, tournament.Elsewhere), r.now)
	case p.Phase == tournament.PlayingElsewhere:
		return r.Report(result, r.now)
	case p.Phase == tournament.Reported && rarely:
		return r.Dispute(p.Number, p.Reports, player)
	case p.Phase == tournament.Reported:
		return r.Confirm(p.Number, p.Reports, player)
	case rarely:
		return r.Reopen(p.Number)
	}
	return r.Record(result)
}
