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

func (v View) versus(p tournament.Pairing) string {
	return v.fill("pairing.versus", with{"Number": number(p.Number), "First": v.mention(p.First), "Second": v.mention(p.Second)})
}

// Pairing shows how a pairing stands, with the buttons that its players need next.
func (v View) Pairing(e model.Event, pairing int) discord.Message {
	p, _ := e.Pairing(pairing)
	text := bold(v.versus(p))
	for n, g := range p.Games {
		text = lines(text, "- "+v.fill("pairing.game", with{"Number": number(n + 1), "Result": v.gameResult(g)}))
	}
	if p.Report.EnteredBy != game.Nobody {
		text = lines(text, v.fill("pairing.report", with{"Member": v.mention(p.Report.EnteredBy)}), v.enteredGame(p.Report))
	}
	if p.Open() {
		text = lines(text, v.waitingFor(e, p))
	} else {
		text = lines(text, v.outcome(e, p))
	}

	m := discord.Message{Shows: e.Drawing(model.CardPairing, pairing)}
	press := func(a Action) Press { return Press{Action: a, Event: e.ID, Pairing: pairing, Report: p.Reports} }
	switch {
	case p.Report.EnteredBy != game.Nobody:
		m.Rows = row(
			button(v.text("button.confirm"), discord.Green, press(Confirm)),
			button(v.text("button.dispute"), discord.Red, press(Dispute)))
	case slices.Contains([]tournament.Phase{tournament.Posting, tournament.Waiting, tournament.PlayingElsewhere}, p.Phase):
		m.Rows = row(
			button(v.text("button.ready"), discord.Green, press(Ready)),
			button(v.text("button.elsewhere"), discord.Grey, press(Elsewhere)))
		if p.Phase != tournament.PlayingElsewhere {
			text = lines(text, small(v.text("pairing.how")))
		}
		text = lines(text, small(v.decider(e)))
	case (p.FirstForfeited || p.SecondForfeited) && e.Format != tournament.Knockout && !e.Over():
		m.Rows = row(v.joinButton(e))
		text = lines(text, small(v.text("pairing.rejoin")))
	}
	m.Content = text
	return m
}

// Summons is Pairing, notifying whoever has to act.
func (v View) Summons(e model.Event, pairing int) discord.Message {
	m := v.Pairing(e, pairing)
	switch p, _ := e.Pairing(pairing); p.Phase {
	case tournament.Posting, tournament.Waiting, tournament.PlayingElsewhere:
		m.Ping = pings(p.First, p.Second)
	case tournament.Reported:
		m.Ping = pings(p.Opponent(p.Report.EnteredBy))
	}
	return m
}

func (v View) decider(e model.Event) string {
	if e.Format != tournament.Knockout {
		return ""
	}
	return v.text("rules.decider")
}

// waitingFor says what an open pairing needs.
func (v View) waitingFor(e model.Event, p tournament.Pairing) string {
	values := with{"When": countdown(p.Deadline), "Number": number(len(p.Games) + 1)}
	switch p.Phase {
	case tournament.Held:
		return v.text("held." + string(p.Hold))
	case tournament.Reported:
		values["Member"] = v.mention(p.Opponent(p.Report.EnteredBy))
	case tournament.Waiting:
		awaited := absent(p)
		if len(awaited) == 0 {
			return lines(v.choices(p), v.fill("phase.disagree", values))
		}
		values["Members"] = join(", ", v.mentions(awaited)...)
		return lines(v.choices(p), v.fill("phase.waiting", values))
	case tournament.PlayingElsewhere:
		values["Member"] = v.mention(e.Fixture(p, len(p.Games)).X)
		if p.FirstChoice != p.SecondChoice {
			return lines(v.choices(p), v.fill("phase.elsewhere", values))
		}
	}
	return v.fill("phase."+string(p.Phase), values)
}

func absent(p tournament.Pairing) (players []game.PlayerID) {
	if p.FirstChoice == "" {
		players = append(players, p.First)
	}
	if p.SecondChoice == "" {
		players = append(players, p.Second)
	}
	return players
}

func (v View) choices(p tournament.Pairing) string {
	chosen := func(player game.PlayerID, choice tournament.Choice) string {
		if choice == "" {
			return ""
		}
		return v.fill("chosen."+string(choice), with{"Member": v.mention(player)})
	}
	return join(" ", chosen(p.First, p.FirstChoice), chosen(p.Second, p.SecondChoice))
}

func (v View) gameResult(g tournament.Game) string {
	if g.Winner == game.Nobody {
		return v.text("pairing.game-drawn")
	}
	return v.fill("pairing.game-won", with{"Winner": v.mention(g.Winner)})
}

// outcome says how a pairing that is no longer open came out, and what decided it.
func (v View) outcome(e model.Event, p tournament.Pairing) string {
	o := e.Outcome(p.Number)
	values := with{"First": v.mention(p.First), "Second": v.mention(p.Second), "Winner": v.mention(o.Winner), "Loser": v.mention(p.Opponent(o.Winner))}
	key := string(o.Basis)
	switch {
	case p.Phase == tournament.Replaced:
		key = "replaced"
	case !o.Decided():
		key = "cancelled"
	case o.Basis == tournament.ByBye && o.First == tournament.Draw:
		key = "bye-draw"
	case o.Basis == tournament.ByBye && o.Winner == game.Nobody:
		key = "bye-rest"
	case o.First == tournament.Draw:
		key += "-draw"
	case o.Basis == tournament.ByThinkingTime:
		first, second := p.DeciderThinking()
		values["Less"], values["More"] = number(min(first, second).Milliseconds()), number(max(first, second).Milliseconds())
	}
	return v.fill("outcome."+key, values)
}

// call brings a held pairing to its organizer.
func (v View) call(e model.Event, pairing int) discord.Message {
	m := v.Pairing(e, pairing)
	m.Rows, m.Shows = nil, e.Drawing(model.CardCall, pairing)
	if p, _ := e.Pairing(pairing); p.Phase == tournament.Held {
		advice := "call.rule"
		if p.Hold == tournament.NoThread {
			advice = "call.reopen"
		}
		m.Content = lines(v.fill("call.title", with{"Organizer": v.mention(e.Organizer), "Event": v.eventName(e)}),
			m.Content, v.fill(advice, with{"Number": number(pairing)}))
		m.Ping = pings(e.Organizer)
	}
	return m
}

// Pairings offers those whose description holds the typed text: held ones first, then the latest.
func (v View) Pairings(e model.Event, typed string) (choices []discord.Choice) {
	pairings := slices.Clone(e.Pairings)
	slices.SortFunc(pairings, func(a, b tournament.Pairing) int { return cmp.Or(cmp.Compare(b.Hold, a.Hold), b.Number-a.Number) })
	for _, p := range pairings {
		name := v.plainVersus(e, p)
		if p.Second != game.Nobody && p.Phase != tournament.Replaced && strings.Contains(strings.ToLower(name), strings.ToLower(typed)) {
			choices = append(choices, discord.Choice{Name: name, Value: number(p.Number)})
		}
		if len(choices) == discord.MaxChoices {
			break
		}
	}
	return choices
}

func (v View) plainVersus(e model.Event, p tournament.Pairing) string {
	return shorten(v.fill("pairing.versus", with{"Number": number(p.Number), "First": plainName(e, p.First), "Second": plainName(e, p.Second)}), discord.MaxName)
}
