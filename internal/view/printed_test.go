package view

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
)

// awkwardNames would be formulas, numbers, lists or results, if they were not kept as text.
var awkwardNames = []string{
	"=1+1", "Lee, Ana", "007", "Draw", "Remis", "山田 太郎", "محمد عبد الرحمن", "Zoë \"Z\" O'Neil",
	"Александра Константиновна Преображенская-Воскресенская", "+Bo", "@Cy", "Nguyễn Thị Hòa", "Di",
}

// paperEvent is a Swiss of guests in its first round.
func paperEvent(t testing.TB, rounds int, names ...string) model.Event {
	t.Helper()
	e := model.Event{ID: hugeID, Name: "Class 3b", People: model.People{}}
	var guests []game.PlayerID
	for n, name := range names {
		guest := model.FirstGuest + game.PlayerID(n)
		guests = append(guests, guest)
		e.People[guest] = model.Person{ID: guest, Name: name}
	}
	rules, err := tournament.New(tournament.Swiss, rounds, 0)
	if err == nil {
		rules, err = rules.AddGuests(guests...)
	}
	if err == nil {
		e.Event, err = rules.Start(nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func openWorkbook(t *testing.T, m discord.Message) *excelize.File {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(m.Files[len(m.Files)-1].Data))
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// returned picks a choice from each table's drop-down, and reads the file back.
func returned(t *testing.T, v View, e model.Event, choice func(table int) int) sheet.Round {
	t.Helper()
	book := openWorkbook(t, must(v.roundWithWorkbook(e, e.Round())))
	first := book.GetSheetName(0)
	for table, list := range must(book.GetDataValidations(first)) {
		_, row, _ := excelize.SplitCellName(list.Sqref)
		picked := must(book.GetRows("Choices"))[row-1][choice(table)]
		if err := book.SetCellStr(first, list.Sqref, picked); err != nil {
			t.Fatal(err)
		}
	}
	s := must(sheet.Read(t.Context(), must(book.WriteToBuffer()).Bytes()))
	return sheet.MatchRound(s, e, sheet.Guests(e.People, nil, 0))
}

func TestAPrintedRoundIsReadBackInEveryLanguage(t *testing.T) {
	t.Parallel()
	offered := []tournament.Decision{
		tournament.FirstWins, tournament.SecondWins, tournament.Drawn,
		tournament.FirstAbsent, tournament.SecondAbsent, tournament.BothAbsent,
	}
	for tag := range catalogues {
		e := paperEvent(t, len(offered), awkwardNames...)
		for round := range offered {
			choice := func(table int) int { return (table + round) % len(offered) }
			r := returned(t, In(tag), e, choice)
			if len(r.Problems) > 0 || len(r.Results) != len(awkwardNames)/2 {
				t.Fatalf("%s, round %d: %d results, and %v", tag, round+1, len(r.Results), r.Problems)
			}
			for table, entry := range r.Results {
				if got, want := r.After.Decision(entry.Pairing), offered[choice(table)]; got != want {
					t.Errorf("%s, round %d, table %d: got %s, want %s", tag, round+1, table+1, got, want)
				}
			}
			e.Event = r.After
		}
	}
}

func TestPrintedNamesStayText(t *testing.T) {
	t.Parallel()
	book := openWorkbook(t, must(In("en").roundWithWorkbook(paperEvent(t, 1, "=1+1", "007"), 1)))
	var names []string
	for _, cell := range []string{"D4", "E4"} {
		names = append(names, must(book.GetCellValue("Round 1", cell)))
		if kind := must(book.GetCellType("Round 1", cell)); kind != excelize.CellTypeSharedString {
			t.Errorf("%s has the type %v", cell, kind)
		}
	}
	if slices.Sort(names); !slices.Equal(names, []string{"007", "=1+1"}) {
		t.Errorf("the names are %q", names)
	}
}

func TestASlipHasTheNumberByWhichItsResultIsEntered(t *testing.T) {
	t.Parallel()
	v := In("en")
	e := paperEvent(t, 2, "Ana", "Bo", "Cy", "Di")
	e.Event = returned(t, v, e, func(int) int { return 0 }).After
	book := openWorkbook(t, must(v.roundWithWorkbook(e, 2)))
	cells := slices.Concat(must(book.GetRows(v.text("print.slips")))...)
	if want := "Table 1 · Round 2 of 2 · Pairing 3"; !slices.Contains(cells, want) {
		t.Errorf("no slip is headed %q: %q", want, cells)
	}
}

func (g *gallery) paperRounds() {
	e := paperEvent(g.t, 2, "Ana", "Bo", "Cy")
	g.addCells(must(g.v.roundWithWorkbook(e, 1)))
	g.addCells(must(g.v.Export(model.Record{Event: e})))

	var names []string
	for n := range 2 * rowsPerPage {
		names = append(names, fmt.Sprint(strings.Repeat("*", sheet.MaxName-3), n))
	}
	e = paperEvent(g.t, 2, names...)
	e.Name = g.text.event
	e.People[member(0)] = model.Person{ID: member(0), Name: g.text.name}
	match := func(tables int, outcome sheet.Outcome) sheet.Round {
		var s sheet.Sheet
		for _, p := range e.Pairings[:tables] {
			x, o := sheet.Player{Name: e.People[p.First].Name}, sheet.Player{Name: e.People[p.Second].Name}
			s.Rows = append(s.Rows, sheet.Row{Line: p.Number, X: x, O: o, Outcome: outcome, Round: p.Round})
		}
		r := sheet.MatchRound(s, e, sheet.Guests(e.People, nil, 0))
		g.add(g.v.RoundPreview(r), g.v.RoundEntered(r), g.v.RoundResults(r, member(0)))
		return r
	}
	match(0, sheet.XWon)
	match(1, sheet.XWon)
	e.Event = match(rowsPerPage, sheet.XWon).After
	e.Event = match(2*rowsPerPage, sheet.OAbsent).After
	for n := range e.Rulings {
		e.Rulings[n].By = member(0)
	}
	g.post(model.Subject{Record: model.Record{Event: e}}, View.CorrectionPost, rowsPerPage)
}

// addCells adds the texts of a message's workbook.
func (g *gallery) addCells(m discord.Message) {
	book := openWorkbook(g.t, m)
	for _, name := range book.GetSheetList() {
		g.names = append(g.names, name)
		for _, text := range slices.Concat(must(book.GetRows(name))...) {
			if text != "" {
				g.names = append(g.names, text)
			}
		}
	}
}

// BenchmarkPaperRound enters the first round of 256 guests, pairs the second, and writes its post and workbook.
func BenchmarkPaperRound(b *testing.B) {
	var names []string
	for n := range 256 {
		names = append(names, fmt.Sprint("Pupil ", n))
	}
	first := paperEvent(b, 8, names...)
	var results []tournament.Result
	for _, p := range first.Pairings {
		results = append(results, tournament.Result{Pairing: p.Number, Decision: tournament.FirstWins})
	}
	for b.Loop() {
		e := first
		e.Event = must(first.SettleAll(results))
		if m := must(In("en").roundWithWorkbook(e, 2)); m.Files[len(m.Files)-1].Name != "round-2.xlsx" {
			b.Fatal("the round has no workbook")
		}
	}
}
