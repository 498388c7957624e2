package view

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Season shows a page of a season's table, counting from 0, or its last.
func (v View) Season(s model.Season, page int) discord.Message {
	pages := pagesOf(s.Table)
	page = min(page, pages-1)
	text := "### " + join(separator, v.text("button.season"), escape(s.Name))
	for _, r := range rowsOn(s.Table, page) {
		cells := []string{
			rank(r.Rank) + " " + v.name(r.Player, s.People),
			bold(v.fill("standings.points", with{"Points": number(r.Points)})),
			v.count("season.events", r.Events),
		}
		if r.Titles > 0 {
			cells = append(cells, "🥇\u00a0"+number(r.Titles))
		}
		text = lines(text, join(separator, cells...))
	}
	if len(s.Table) == 0 {
		text = lines(text, v.text("standings.empty"))
	}
	details := join(separator, v.count("season.finished", s.Finished), v.pageOf(page, pages))
	return discord.Message{
		Embeds: boxed(lines(text, small(details), small(v.text("season.scoring")))),
		Rows:   v.pager(Press{Action: SeasonPage, Event: s.Event, Page: page}, pages),
	}
}
