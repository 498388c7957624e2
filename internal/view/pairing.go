package view

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

func (v View) versus(e model.Event, p tournament.Pairing) string {
	return v.pairingTitle(e, p, v.entrant(e, p.First), v.entrant(e, p.Second))
}

// pairingTitle heads a pairing, which in an unpaired event is known as a result.
func (v View) pairingTitle(e model.Event, p tournament.Pairing, first, second string) string {
	key := "pairing.versus"
	if !e.Format.HasRoster() {
		key = "result.versus"
	}
	return v.fill(key, with{"Number": number(p.Number), "First": first, "Second": second})
}

// Pairing shows how a pairing stands, with the buttons that its players need next.
func (v View) Pairing(e model.Event, pairing int) discord.Message {
	p, _ := e.Pairing(pairing)
	text := bold(v.versus(e, p))
	for n, g := range p.Games {
		text = lines(text, "- "+v.fill("pairing.game", with{"Number": number(n + 1), "Result": v.gameResult(e, g)}))
	}
	if p.Report.EnteredBy != game.Nobody {
		report := v.fill("pairing.report", with{
			"Member": v.entrant(e, p.Report.EnteredBy),
			"Number": number(len(p.Games) + 1),
		})
		text = lines(text, report, v.enteredGame(e, p.Report))
	}
	if p.Hold == tournament.Unmet {
		text = lines(text, v.choices(e, p))
	}
	if p.Open() {
		text = lines(text, v.waitingFor(e, p))
	} else {
		text = lines(text, v.outcome(e, p))
	}

	m := discord.Message{Shows: e.CardState(model.Card{Kind: model.CardPairing, Number: pairing})}
	press := func(a Action) Press { return Press{Action: a, Event: e.ID, Pairing: pairing, Report: p.Reports} }
	beforePlay := p.Phase == tournament.Posting || p.Phase == tournament.Waiting || p.Hold == tournament.Unmet
	switch {
	case p.Report.EnteredBy != game.Nobody:
		m.Rows = row(
			button(v.text("button.confirm"), discord.Green, press(Confirm)),
			button(v.text("button.dispute"), discord.Red, press(Dispute)))
	case e.Correspondence() && (p.Phase == tournament.Posting || p.Phase == tournament.PlayingHere):
		text = lines(text, small(v.decider(e)))
	case beforePlay, p.Phase == tournament.PlayingElsewhere:
		buttons := []discord.Button{button(v.text("button.ready"), discord.Green, press(Ready))}
		how := v.onlyHere(e, p)
		if how == "" {
			buttons = append(buttons, button(v.text("button.elsewhere"), discord.Grey, press(Elsewhere)))
			how = v.text("pairing.how")
		}
		m.Rows = row(buttons...)
		if p.Phase != tournament.PlayingElsewhere {
			text = lines(text, small(join(" ", how, v.howToMeet(e))))
		}
		text = lines(text, small(v.decider(e)))
	case e.CanRejoin(p):
		m.Rows = row(v.joinButton(e))
		text = lines(text, small(v.text("pairing.rejoin")))
	}
	m.Content = text
	return m
}

// PairingWithPings is Pairing, notifying whoever has to act, or has been waiting for the organizer.
func (v View) PairingWithPings(e model.Event, pairing int) discord.Message {
	var players []game.PlayerID
	p, _ := e.Pairing(pairing)
	switch p.Phase {
	case tournament.Posting, tournament.Waiting, tournament.PlayingElsewhere, tournament.Closed:
		players = pings(p.First, p.Second)
	case tournament.PlayingHere:
		if e.Correspondence() {
			players = pings(p.First, p.Second)
		}
	case tournament.Reported:
		players = pings(p.Opponent(p.Report.EnteredBy))
	}
	m := v.Pairing(pinging(e, players...), pairing)
	m.Ping = players
	return m
}

func (v View) decider(e model.Event) string {
	if !e.Format.Eliminates() {
		return ""
	}
	third := e.Fixture(tournament.Pairing{}, 2)
	return v.fill("rules.decider", with{"Variant": v.variant(third.Variant), "Clock": v.clock(third.Clock)})
}

// onlyHere is empty if the pairing's next game may be played elsewhere.
func (v View) onlyHere(e model.Event, p tournament.Pairing) string {
	if next := e.Fixture(p, len(p.Games)); next.OnlyHere() {
		return v.fill("pairing.only-here", with{"Variant": v.variant(next.Variant)})
	}
	return ""
}

// Pairings offers those whose description holds the typed text: held ones first, then the latest.
func (v View) Pairings(e model.Event, typed string) []discord.Choice {
	pairings := slices.Clone(e.Pairings)
	slices.SortFunc(pairings, func(a, b tournament.Pairing) int {
		return cmp.Or(cmp.Compare(b.Hold, a.Hold), cmp.Compare(b.Number, a.Number))
	})
	return offerPairings(pairings, typed, func(p tournament.Pairing) string { return v.plainVersus(e, p) })
}

// offerPairings offers the first pairings that can have a result, and whose description holds the typed text.
func offerPairings(pairings []tournament.Pairing, typed string, describe func(tournament.Pairing) string) (choices []discord.Choice) {
	for _, p := range pairings {
		if p.Second == game.Nobody || p.Phase == tournament.Replaced || p.Phase == tournament.Dropped {
			continue
		}
		name := describe(p)
		if strings.Contains(strings.ToLower(name), strings.ToLower(typed)) {
			choices = append(choices, discord.Choice{Name: name, Value: number(p.Number)})
		}
		if len(choices) == discord.MaxChoices {
			break
		}
	}
	return choices
}

func (v View) plainVersus(e model.Event, p tournament.Pairing) string {
	return shorten(v.pairingTitle(e, p, plainName(e, p.First), plainName(e, p.Second)), discord.MaxName)
}
