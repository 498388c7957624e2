package view

import (
	"cmp"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// How a round's post shares out an embed, in characters.
const (
	roomForResults  = 1300
	roomForLeaders  = 300
	roomForPairings = 2200
)

// round is a round's one post: the last round's results, who leads, and the
// pairings. If they do not fit, a file has them all.
func (v View) round(e model.Event, round int) discord.Message {
	name := func(p game.PlayerID) string { return v.entrant(e, p) }
	link := func(p tournament.Pairing) string { return pairingLink(e, p) }
	results, pairings := v.roundLists(e, round, name, link)
	shownResults := v.fit(results, "\n", roomForResults)
	shownPairings := v.fit(pairings, "\n", roomForPairings)
	text := join("\n\n",
		headed(bold(v.resultsOf(round-1)), shownResults),
		v.leaders(e, round),
		headed(bold(v.text("round.pairings")), shownPairings),
	)
	m := discord.Message{
		Content: v.eventTitle(e, v.roundOf(e, round)),
		Embeds:  boxed(text),
		Shows:   e.CardState(model.Card{Kind: model.CardRound, Number: round}),
	}
	if shownResults != lines(results...) || shownPairings != lines(pairings...) {
		m.Files = []discord.File{v.roundFile(e, round)}
	}
	buttons := []discord.Button{v.standingsButton(e)}
	if round == e.Round() && e.TakesLatecomers() {
		buttons = append(buttons, v.joinButton(e))
	}
	m.Rows = row(buttons...)
	if round == e.Round() && e.EndedEarly() {
		m.Content = lines(m.Content, v.endedEarly(e))
		return m
	}
	return v.withPaperNotes(m, e, round)
}

func (v View) resultsOf(round int) string {
	return v.fill("round.results", with{"Round": number(round)})
}

func headed(heading, text string) string {
	if text == "" {
		return ""
	}
	return lines(heading, text)
}

// roundLists returns a line for each result of the round before, and for each pairing
// of this one. Pairings that were settled without a thread, such as byes, come last.
func (v View) roundLists(
	e model.Event, round int, name func(game.PlayerID) string, link func(tournament.Pairing) string,
) (results, pairings []string) {
	for _, p := range e.RoundPairings(round - 1) {
		results = append(results, v.shortOutcome(e, p, name))
	}
	var unplayed []string
	for _, p := range e.RoundPairings(round) {
		title := v.pairingTitle(e, p, name(p.First), name(p.Second))
		switch {
		case p.Phase == tournament.Dropped && p.Second == game.Nobody:
		case p.Phase == tournament.Dropped:
			pairings = append(pairings, title)
		case p.Second != game.Nobody && e.OnPaper(p):
			pairings = append(pairings, join(separator, title, v.paperState(e, p, name)))
		case !p.Open() && e.Threads[p.Number] == 0:
			unplayed = append(unplayed, v.shortOutcome(e, p, name))
		default:
			pairings = append(pairings, join(separator, title, cmp.Or(link(p), v.text("round.no-thread"))))
		}
	}
	return results, append(pairings, unplayed...)
}

var scores = map[tournament.Points]string{0: "0", tournament.Draw: "½", tournament.Win: "1"}

// shortOutcome is a score, unless something other than play decided the pairing.
func (v View) shortOutcome(e model.Event, p tournament.Pairing, name func(game.PlayerID) string) string {
	switch o := e.Outcome(p.Number); o.Basis {
	case tournament.ByGames, tournament.ByDecider, tournament.ByThinkingTime, tournament.BySeed:
		return join(" ", name(p.First), scores[o.First]+"–"+scores[o.Second], name(p.Second))
	}
	return v.outcomeNaming(e, p, name)
}

// leaders are named only in the latest round's post.
func (v View) leaders(e model.Event, round int) string {
	if round != e.Round() {
		return ""
	}
	var names []string
	var points tournament.Points
	for _, s := range e.Leaders() {
		names = append(names, v.entrant(e, s.Player))
		points = s.Points
	}
	heading := join(separator,
		v.fill("round.leading", with{"Round": number(round - 1)}),
		v.fill("standings.points", with{"Points": points.String()}))
	return headed(bold(heading), v.fit(names, ", ", roomForLeaders))
}

func (v View) roundFile(e model.Event, round int) discord.File {
	name := func(p game.PlayerID) string { return plainName(e, p) }
	link := func(p tournament.Pairing) string {
		if e.Threads[p.Number] == 0 {
			return ""
		}
		return address(e.Guild, e.Threads[p.Number], 0)
	}
	results, pairings := v.roundLists(e, round, name, link)
	text := join("\n\n",
		headed(v.text("round.pairings"), lines(pairings...)),
		headed(v.resultsOf(round-1), lines(results...)))
	return textFile("round-"+number(round)+".txt", text+"\n")
}

// PairingThreadName names a pairing thread by its number alone. The thread is used
// again in later rounds, and Discord allows few renames.
func PairingThreadName(s model.Subject) string {
	return In(s.Locale).fill("round.thread-name", with{"Number": number(s.Number)})
}

// InPairingThread tells a player where their report went, if they made it in another thread.
func (v View) InPairingThread(e model.Event, pairing int) discord.Message {
	return private(v.fill("round.in-own-thread", with{"Link": threadLink(e.Threads[pairing])}))
}
