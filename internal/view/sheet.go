package view

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
)

// The room for each list of a preview, which together fit an embed.
const (
	roomForGuests   = 500
	roomForDoubts   = 600
	roomForProblems = 1600
)

// SheetPreview tells its sender what was read, with a button to enter it if any of it is new.
func (v View) SheetPreview(p sheet.Preview) discord.Message {
	m := discord.Message{Private: true}
	text := v.sheetSummary(p)
	if len(p.New) > 0 {
		m.Rows = row(button(v.text("button.post"), discord.Green, Press{Action: PostSheet, Sheet: p.ID}))
	}

	var doubts, problems []string
	for _, d := range p.Doubts {
		doubts = append(doubts, v.atLine(d.Line, v.fill("sheet.doubt", with{"Number": number(d.Result)})))
	}
	if doubts != nil {
		text = lines(text, "⚠️ "+v.text("sheet.doubts"), v.fit(doubts, "\n", roomForDoubts))
	}
	for _, bad := range p.Problems {
		problems = append(problems, v.atLine(bad.Line, v.reason(bad.Err)))
	}
	if problems != nil {
		shown := v.fit(problems, "\n", roomForProblems)
		text = lines(text, bold(v.count("sheet.left-out", len(problems))), shown)
		if shown != strings.Join(problems, "\n") {
			m.Files = []discord.File{problemsFile(p.Problems)}
		}
	}
	m.Embeds = boxed(lines(text, small(v.sheetNotes(p.Sheet))))
	return m
}

func (v View) sheetSummary(p sheet.Preview) string {
	switch {
	case len(p.Rows) == 0:
		return v.text("sheet.nothing")
	case len(p.New) == 0:
		return v.fill("sheet.all-in", with{"Event": escape(p.Event)})
	}
	text := lines(bold(v.count("sheet.ready", len(p.New))), v.sheetDestination(p), v.sheetSample(p.New))
	if p.Already > 0 {
		text = lines(text, v.count("sheet.already", p.Already))
	}
	if p.NewGuests != nil {
		names := make([]string, len(p.NewGuests))
		for n, name := range p.NewGuests {
			names[n] = escape(name)
		}
		text = lines(text, v.fill("sheet.new-guests", with{"Names": v.fit(names, separator, roomForGuests)}))
	}
	return text
}

// sheetSample shows the first games as they were read, so that a column taken for another is noticed.
func (v View) sheetSample(rows []sheet.Row) string {
	const most = 3
	name := func(p sheet.Player) string {
		if p.Name == "" {
			return v.mention(p.Member)
		}
		return escape(shorten(p.Name, 20))
	}
	var games []string
	for _, r := range rows[:min(len(rows), most)] {
		games = append(games, v.atLine(r.Line, sides(name(r.X), name(r.O))+" `"+r.Board.String()+"`"))
	}
	if len(rows) > most {
		games = append(games, v.count("word.more", len(rows)-most))
	}
	return lines(games...)
}

func (v View) sheetDestination(p sheet.Preview) string {
	switch {
	case p.Event == "":
		return v.text("sheet.for-unnamed")
	case p.NewEvent:
		return v.fill("sheet.for-new", with{"Event": escape(p.Event)})
	}
	return v.fill("sheet.for", with{"Event": escape(p.Event)})
}

func (v View) sheetNotes(s sheet.Sheet) (text string) {
	if s.Worksheet != "" {
		text = v.fill("sheet.worksheet", with{"Text": excerpt(s.Worksheet)})
	}
	if s.TakenForX != "" {
		text = join(" ", text, v.fill("sheet.taken-for-x", with{"Text": excerpt(s.TakenForX)}))
	}
	if s.ZeroAsO {
		text = join(" ", text, v.text("judge.zero-as-o"))
	}
	return text
}

// problemsFile is in English, like every report.
func problemsFile(problems []sheet.Problem) discord.File {
	var text []byte
	for _, p := range problems {
		text = fmt.Appendln(text, p)
	}
	return textFile("problems.txt", string(text))
}

// SheetEntered takes the place of a preview that was posted.
func (v View) SheetEntered(s model.PostedSheet) discord.Message {
	return private(join(separator, v.count("sheet.entered", s.Added), bold(v.eventName(s.Event))))
}

// SheetTable shows the channel the table, and who entered the sheet, as a single result would.
func (v View) SheetTable(s model.PostedSheet) discord.Message {
	e, results := s.Event, s.Pairings[s.Last-s.Added:s.Last]
	by := results[0].Games[0].EnteredBy
	m := discord.Message{Content: lines(v.count("sheet.entered", s.Added), small(v.fill("result.entered-by", with{"Member": v.entrant(e, by)})))}
	if own := slices.IndexFunc(results, func(p tournament.Pairing) bool { return p.Has(by) }); own >= 0 {
		m.Content = lines(m.Content, v.ownGame(e, results[own], by))
	}
	table := e.Standings()
	if m.Embeds = v.tablePage(e, table, 0, ""); pagesOf(table) > 1 {
		m.Rows = row(v.standingsButton(e))
	}
	return m
}

// GuestRenamed confirms a guest's new name.
func (v View) GuestRenamed(guest model.Person) discord.Message {
	return private(v.fill("guest.renamed", with{"Name": escape(guest.Name)}))
}

// GuestErased confirms that a guest is forgotten.
func (v View) GuestErased(guest model.Person) discord.Message {
	return private(v.fill("guest.erased", with{"Name": escape(guest.Name)}))
}
