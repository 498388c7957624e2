package view

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Season shows a page of a season's table, counting from 0, or its last.
func (v View) Season(s model.Season, page int) discord.Message {
	pages := max(1, (len(s.Table)+standingsPerPage-1)/standingsPerPage)
	page = min(page, pages-1)
	text := "### " + join(separator, v.text("button.season"), escape(s.Name))
	for _, r := range s.Table[page*standingsPerPage : min(len(s.Table), (page+1)*standingsPerPage)] {
		cells := []string{rank(r.Rank) + " " + v.name(r.Player, s.People), bold(v.fill("standings.points", with{"Points": number(r.Points)})), v.count("season.events", r.Events)}
		if r.Titles > 0 {
			cells = append(cells, "🥇\u00a0"+number(r.Titles))
		}
		text = lines(text, join(separator, cells...))
	}
	if len(s.Table) == 0 {
		text = lines(text, v.text("standings.empty"))
	}
	return discord.Message{
		Embeds: boxed(lines(text, small(join(separator, v.count("season.finished", s.Finished), v.pageOf(page, pages))), small(v.text("season.scoring")))),
		Rows:   v.pager(Press{Action: SeasonPage, Event: s.Event, Page: page}, pages),
	}
}

// Final is the export of an event that has just been decided. It pings the podium, unless that is no news.
func (v View) Final(r model.Record, quiet bool) (discord.Message, error) {
	const mostPinged = 24 // What the message has room for.
	m, err := v.Export(r)
	if r.Program.Season != "" {
		var buttons []discord.Button
		if len(m.Rows) > 0 {
			buttons = m.Rows[0]
		}
		m.Rows = row(append(buttons, button(v.text("button.season"), discord.Grey, Press{Action: SeasonTable, Event: r.ID}))...)
	}
	if quiet || !r.Over() {
		return m, err
	}
	var podium []game.PlayerID
	var mentions string
	for _, p := range r.Placings() {
		if p.Medal > 0 && isMember(p.Player) && len(podium) < mostPinged {
			podium, mentions = append(podium, p.Player), join(" ", mentions, v.mention(p.Player))
		}
	}
	if podium != nil {
		m.Content, m.Ping = lines(m.Content, small(v.fill("export.congratulations", with{"Members": mentions}))), podium
	}
	return m, err
}

// titles names the latest few of the events that a member has won.
func (v View) titles(won []string) string {
	const shown = 3
	if len(won) == 0 {
		return ""
	}
	var names []string
	for _, name := range won[:min(len(won), shown)] {
		names = append(names, escape(name))
	}
	if len(won) > shown {
		names = append(names, v.count("word.more", len(won)-shown))
	}
	return "🥇 " + bold(v.count("season.titles", len(won))) + " " + join(", ", names...)
}
