package view

import (
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/picture"
)

// Standings shows a page of an event's table, counting from 0, or its last.
func (v View) Standings(e model.Event, table []tournament.Standing, page int) discord.Message {
	page = min(page, pagesOf(table)-1)
	return discord.Message{
		Embeds: v.tablePage(e, table, page, ""),
		Rows:   v.pager(Press{Action: Page, Event: e.ID, Page: page}, pagesOf(table)),
		Files:  v.bracket(e),
	}
}

// StandingsOnPage returns the rows that [View.Standings] shows.
func StandingsOnPage(table []tournament.Standing, page int) []tournament.Standing {
	return rowsOn(table, min(page, pagesOf(table)-1))
}

func (v View) standingsButton(e model.Event) discord.Button {
	return button(v.text("button.standings"), discord.Grey, Press{Action: OpenStandings, Event: e.ID})
}

// tablePage renders one page of the standings. It ends with the footnote, if one is given.
func (v View) tablePage(e model.Event, table []tournament.Standing, page int, footnote string) []discord.Embed {
	text := v.eventTitle(e, v.text("standings.title"))
	var used []tournament.TieBreak
	for _, s := range rowsOn(table, page) {
		tieBreaks := tieBreaksOf(e.Format, s, table)
		text = lines(text, v.tableRow(e, s, tieBreaks))
		used = append(used, tieBreaks...)
	}
	if len(table) == 0 {
		text = lines(text, v.text("standings.empty"))
	}
	var ties string
	if used != nil { // The first tie-break's text also explains those that apply after it.
		ties = v.text("ties." + string(slices.Min(used)))
	}
	if e.IsArena() {
		ties = join(" ", v.text("arena.scoring"), v.text("arena.ties"))
	}
	legend := "legend.points"
	if e.Format.Eliminates() {
		legend = "legend.knockout"
	}
	details := join(separator, v.stage(e), v.variantUnlessClassic(e.Variant), v.pageOf(page, pagesOf(table)))
	return boxed(lines(text, small(details), small(v.endedEarly(e)), small(v.text(legend)), small(ties), small(footnote)))
}

// tieBreaksOf lists the tie-breaks that separate a player from others with the same points.
func tieBreaksOf(format tournament.Format, s tournament.Standing, table []tournament.Standing) []tournament.TieBreak {
	var used []tournament.TieBreak
	for n := range table {
		if table[n].Points != s.Points || table[n].Rank == s.Rank { // Most rows of a long table need no closer look.
			continue
		}
		other := table[n]
		if t, ok := format.TieBreak(s, other); ok && s.Rank > 0 && other.Rank > 0 && !slices.Contains(used, t) {
			used = append(used, t)
		}
	}
	slices.Sort(used) // By name, which is also the order in which they apply.
	return used
}

// The tie-breaks are named after people, and read the same in every language.
var tieBreakNames = map[tournament.TieBreak]string{
	tournament.Buchholz:        "Buchholz",
	tournament.SonnebornBerger: "Sonneborn-Berger",
}

// tableRow is a line of text, since a table in a code block wraps badly on a phone.
func (v View) tableRow(e model.Event, s tournament.Standing, tieBreaks []tournament.TieBreak) string {
	if s.Rank == 0 {
		return join(separator, "– "+v.entrant(e, s.Player), v.text("standings.unranked"))
	}
	score := v.fill("standings.points", with{"Points": s.Points.String()})
	switch { // A knockout shows how far the player got instead.
	case s.Reached > e.Rounds:
		score = v.text("standings.champion")
	case s.Reached > 0:
		score = v.fill("standings.reached", with{"Round": number(s.Reached)})
	}
	cells := []string{rank(s.Rank) + " " + v.entrant(e, s.Player), bold(score), tally(s.Wins, s.Draws, s.Losses)}
	for _, t := range tieBreaks {
		cells = append(cells, tieBreakNames[t]+"\u00a0"+t.Of(s).String())
	}
	if s.Byes > 0 {
		cells = append(cells, v.count("standings.byes", s.Byes))
	}
	if s.ForfeitWins > 0 {
		cells = append(cells, v.count("standings.forfeit-wins", s.ForfeitWins))
	}
	if s.ForfeitLosses > 0 {
		cells = append(cells, v.count("standings.forfeits", s.ForfeitLosses))
	}
	if s.Withdrawn {
		cells = append(cells, v.text("standings.withdrawn"))
	}
	return join(separator, append(cells, v.arenaNote(e, s))...)
}

func (v View) bracket(e model.Event) []discord.File {
	if !e.Format.Eliminates() || len(e.Pairings) == 0 {
		return nil
	}
	names := map[game.PlayerID]picture.Name{}
	for player, person := range e.People {
		names[player] = picture.Name{Display: person.Label(), Username: person.Username}
	}
	altText := v.fill("standings.picture", with{"Event": model.CleanText(e.Name)})
	return png("bracket.png", altText, picture.Bracket(e.Event, names))
}
