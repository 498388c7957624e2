package view

import (
	"fmt"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// waitingFor says what an open pairing needs.
func (v View) waitingFor(e model.Event, p tournament.Pairing) string {
	values := with{"When": countdown(p.Deadline), "Number": number(len(p.Games) + 1)}
	switch p.Phase {
	case tournament.Held:
		return v.text("held." + string(p.Hold))
	case tournament.PlayingHere:
		if e.Correspondence() {
			return v.text("league.correspondence")
		}
	case tournament.Reported:
		values["Member"] = v.entrant(e, p.Opponent(p.Report.EnteredBy))
	case tournament.Waiting:
		var awaited []string
		for _, player := range absent(p) {
			awaited = append(awaited, v.entrant(e, player))
		}
		if awaited == nil && e.League() {
			return lines(v.choices(e, p), v.fill("league.both-tried", values))
		}
		if awaited == nil {
			return lines(v.choices(e, p), v.fill("phase.disagree", values))
		}
		values["Members"] = join(", ", awaited...)
		return lines(v.choices(e, p), v.fill("phase.waiting", values))
	case tournament.PlayingElsewhere:
		if here := v.onlyHere(e, p); here != "" {
			return lines(v.choices(e, p), here)
		}
		values["Member"] = v.entrant(e, e.Fixture(p, len(p.Games)).X)
		if p.FirstChoice != p.SecondChoice {
			return lines(v.choices(e, p), v.fill("phase.elsewhere", values))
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

// choices says what each player of a pairing has pressed so far.
func (v View) choices(e model.Event, p tournament.Pairing) string {
	chosen := func(player game.PlayerID, choice tournament.Choice) string {
		switch {
		case choice == "":
			return ""
		case choice == tournament.Ready && !p.ReadyUntil.IsZero():
			return v.fill("league.ready-until", with{
				"Member": v.entrant(e, player),
				"Time":   fmt.Sprintf("<t:%d:t>", p.ReadyUntil.Unix()),
			})
		}
		return v.fill("chosen."+string(choice), with{"Member": v.entrant(e, player)})
	}
	return join(" ", chosen(p.First, p.FirstChoice), chosen(p.Second, p.SecondChoice))
}

func (v View) gameResult(e model.Event, g tournament.Game) string {
	if g.Winner == game.Nobody {
		return v.text("pairing.game-drawn")
	}
	return v.fill("pairing.game-won", with{"Winner": v.entrant(e, g.Winner)})
}

// outcome says how a pairing that is no longer open came out, and what decided it.
func (v View) outcome(e model.Event, p tournament.Pairing) string {
	return v.outcomeNaming(e, p, func(player game.PlayerID) string { return v.entrant(e, player) })
}

func (v View) outcomeNaming(e model.Event, p tournament.Pairing, name func(game.PlayerID) string) string {
	o := e.Outcome(p.Number)
	values := with{
		"First":  name(p.First),
		"Second": name(p.Second),
		"Winner": name(o.Winner),
		"Loser":  name(p.Opponent(o.Winner)),
	}
	key := string(o.Basis)
	switch {
	case p.Phase == tournament.Replaced:
		key = "replaced"
	case p.Phase == tournament.Dropped:
		return v.endedEarly(e)
	case !o.Decided():
		key = "cancelled"
	case o.Basis == tournament.ByBye && o.First == tournament.Draw:
		key = "bye-draw"
	case o.Basis == tournament.ByBye && o.Winner == game.Nobody:
		key = "bye-rest"
	case o.First == tournament.Draw:
		key += "-draw"
	case o.Basis == tournament.ByThinkingTime:
		first, second := p.OldTieBreak.First, p.OldTieBreak.Second
		values["Less"] = number(min(first, second).Milliseconds())
		values["More"] = number(max(first, second).Milliseconds())
	}
	return v.fill("outcome."+key, values)
}
