package view

import (
	"fmt"

	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Post words a post from the outbox, in the server's language.
func Post(n model.Subject) (discord.Message, error) {
	v, e := In(n.Locale), n.Record.Event
	switch n.Kind {
	case model.PostBoard:
		return v.postedBoard(n), nil
	case model.PostChallenge:
		return v.Challenge(model.StartedMatch{Match: n.Game, Ping: !n.Quiet}, 0), nil
	case model.PostTurn:
		return v.turn(n.Game), nil
	case model.PostStarter:
		return v.starter(n), nil
	case model.PostSignUp:
		return v.Status(e), nil
	case model.PostRoster:
		return v.Roster(e, e.Entrants[n.Number-1].Player), nil
	case model.PostCancelled:
		return v.Cancelled(e), nil
	case model.PostRound:
		return v.round(e, n.Number), nil
	case model.PostPairing:
		e.Event = e.Delivered(n.Pairing, n.Now) // The players' time starts with this very post.
		if n.Quiet {
			return v.Pairing(e, n.Pairing), nil
		}
		return v.Summons(e, n.Pairing), nil
	case model.PostReady:
		return v.invitation(e, n.Pairing), nil
	case model.PostReminder:
		return v.Summons(e, n.Pairing), nil
	case model.PostAlert:
		p, _ := e.Pairing(n.Pairing)
		return v.alert(e, p.Hold), nil
	case model.PostResult:
		return v.Result(model.EnteredResult{Event: e, Number: n.Pairing, Game: n.Number}, false), nil
	case model.PostRuling:
		if n.Pairing == 0 { // The first release numbered it among all of the event's.
			e.Rulings = e.Rulings[:n.Number]
			n.Pairing = e.Rulings[n.Number-1].Pairing
			n.Number = len(e.RulingsOn(n.Pairing))
		}
		return v.Ruling(e, n.Pairing, n.Number), nil
	case model.PostSheet:
		return v.SheetTable(model.SheetEntry{Event: e, Added: n.Number, LastResult: n.Pairing}), nil
	case model.PostCorrection:
		return v.SheetTable(model.SheetEntry{Event: e, Voided: n.Number, LastRuling: n.Pairing}), nil
	case model.PostFinal:
		return v.Final(n.Record, n.Quiet)
	case model.PostStartsSoon:
		return v.startsSoon(e, n.Number), nil
	case model.PostStarted:
		return v.Started(e, false), nil
	case model.PostCalledOff:
		return v.calledOff(e), nil
	case model.PostPermissionProblem:
		return v.laterPermissionProblem(e, model.PermissionProblem(n.Number)), nil
	}
	return discord.Message{}, fmt.Errorf("no words for a post of kind %q", n.Kind)
}

// postedBoard heads a tournament's new game with its number.
func (v View) postedBoard(n model.Subject) discord.Message {
	m := v.Board(n.Game)
	if n.Number > 0 {
		m = v.rousing(m, n)
		key := "pairing.next-game"
		if p, _ := n.Record.Pairing(n.Pairing); n.Record.Fixture(p, n.Number-1).Decider {
			key = "pairing.decider-game"
		}
		last := n.Number + n.Number%2 // Games come in twos.
		m.Content = lines(bold(v.fill(key, with{"Number": number(n.Number), "Last": number(last)})), m.Content)
	}
	return m
}

func (v View) starter(n model.Subject) discord.Message {
	return discord.Message{Content: lines(v.sides(n.Game), small(v.text("challenge.in-thread")))}
}

// ThreadName names the thread of a match, or of a pairing that the first release left without one.
func ThreadName(n model.Subject) string {
	v, e := In(n.Locale), n.Record.Event
	if p, ok := e.Pairing(n.Pairing); ok {
		return v.plainVersus(e, p)
	}
	name := join(separator, v.gameNumber(n.Game.ID), model.CleanText(n.Game.People[n.Game.X].Label()), model.CleanText(n.Game.People[n.Game.O].Label()))
	return shorten(name, discord.MaxName)
}
