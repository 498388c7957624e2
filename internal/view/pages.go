package view

import "tictactoe/internal/discord"

const rowsPerPage = 16

func pagesOf[Row any](table []Row) int { return max(1, (len(table)+rowsPerPage-1)/rowsPerPage) }

func rowsOn[Row any](table []Row, page int) []Row {
	return table[page*rowsPerPage : min(len(table), (page+1)*rowsPerPage)]
}

// pager makes the buttons for a list of several pages, given the press that shows this one.
func (v View) pager(this Press, pages int) [][]discord.Button {
	if pages < 2 {
		return nil
	}
	previous, next := this, this
	previous.Page = max(this.Page-1, 0)
	next.Page = this.Page + 1
	back := button(v.text("button.previous"), discord.Grey, previous)
	back.Disabled = this.Page == 0
	forward := button(v.text("button.next"), discord.Grey, next)
	forward.Disabled = next.Page == pages
	return row(back, forward)
}

func (v View) pageOf(page, pages int) string {
	if pages < 2 {
		return ""
	}
	return v.fill("word.page", with{"Page": number(page + 1), "Pages": number(pages)})
}
