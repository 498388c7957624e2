package view

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/report"
)

// A gallery holds messages that between them show every text of one language.
type gallery struct {
	t        *testing.T
	tag      string
	v        View
	text     membersText
	messages []discord.Message
	names    []string // Of threads and choices.
}

func emptyGallery(t *testing.T, tag string, text membersText) *gallery {
	return &gallery{t: t, tag: tag, v: In(tag), text: text}
}

func newGallery(t *testing.T, tag string, text membersText) *gallery {
	g := emptyGallery(t, tag, text)
	g.judging()
	g.pictures()
	g.matches()
	g.records()
	g.help()
	g.settings()
	g.places()
	g.puzzles()
	g.refusals()
	g.rosters()
	g.pairings()
	g.knockouts()
	g.leagues()
	g.arenas()
	g.results()
	g.sheets()
	g.paper()
	g.schedules()
	g.questions()
	return g
}

func (g *gallery) add(messages ...discord.Message) { g.messages = append(g.messages, messages...) }

func (g *gallery) offer(choices []discord.Choice) {
	if len(choices) > discord.MaxChoices {
		g.t.Errorf("%d choices are offered", len(choices))
	}
	for _, c := range choices {
		g.names = append(g.names, c.Name)
	}
}

// threadNames adds what the subject's threads would be called.
func (g *gallery) threadNames(s model.Subject) {
	s.Locale = g.tag
	g.names = append(g.names, ThreadName(s), PairingThreadName(s))
}

func (g *gallery) post(s model.Subject, render Render, number int) {
	g.t.Helper()
	s.Locale, s.Now, s.Pairing, s.Number = g.tag, now, number, number
	m, err := render(g.v, s)
	if err != nil {
		g.t.Fatal(err)
	}
	g.add(m)
}

// markdown returns the texts that Discord formats.
func (g *gallery) markdown() (texts []string) {
	for _, m := range g.messages {
		texts = append(texts, m.Content)
		for _, e := range m.Embeds {
			texts = append(texts, e.Description)
		}
	}
	return texts
}

// plain returns those that it shows as they are.
func (g *gallery) plain() []string {
	texts := slices.Clone(g.names)
	for _, m := range g.messages {
		for _, b := range slices.Concat(m.Rows...) {
			texts = append(texts, b.Label)
		}
		for _, f := range m.Files {
			texts = append(texts, f.AltText)
		}
	}
	return texts
}

func (g *gallery) judging() {
	for _, text := range []string{"XEO/EXO/EOX", "XXE/EXX/OOO", "XXX/OOO/EEE", "XEE/XEE/XEE", "XOX/XOO/OXX", "XOE/EEE/EEE"} {
		g.add(g.v.Verdict(Judgement{Board: board(g.t, text), ZeroAsO: true}))
	}
	for _, text := range []string{"EEE/EEE/EEE", "XXE/XOE/EEO"} {
		b := board(g.t, text)
		starters, _ := b.Starters()
		g.add(g.v.Analysis(b, starters))
	}

	for _, variant := range game.Variants() {
		draft := Draft{Board: board(g.t, "XXE/EXX/OOO"), Variant: variant}
		g.add(g.v.Editor(draft, model.ErrBoardsDiffer), g.v.ClosedEditor(draft))
		g.add(g.v.Verdict(Judgement{Board: draft.Board, Variant: variant, Played: true, Moves: 7, First: game.X}))
	}
	for _, text := range []string{"A1 A1", "A1 D4", "O A1 O B2", "A1 B2 B1 C3 C1 A2", "1. A1 3. B2"} {
		_, err := notation.ReadMoves(text, game.Classic)
		g.refuse(err)
	}
	g.refuse(notation.Error{Cause: notation.RowLength, Row: 1, Count: 9})
	for _, text := range []string{"XXX/OOO/EEE", "XOX/XOO/OXX", "XOE/EEE/EEE"} {
		g.add(private(g.v.briefly(board(g.t, text))))
	}

	const many = math.MaxInt32 / 8
	s := report.Summary{X: many, O: many, Drawn: many, Unfinished: many, NoVerdict: many, ZeroAsO: many, Problems: many}
	s.FirstBoards = slices.Repeat([]notation.Entry{{Reading: notation.Reading{Board: board(g.t, "XXX/OOO/EEE")}, Line: many}}, 10)
	for _, cause := range constants(g.t, notationSource, "Cause") {
		err := notation.Error{Cause: notation.Cause(cause), Text: longest.reason, Count: many}
		g.refuse(err)
		err.Row = 3
		s.FirstProblems = slices.Repeat([]report.Problem{{Line: many, Err: err}}, 10)
		g.add(g.v.Batch(s, discord.File{Name: "report.txt"}), g.v.NoBoards(s))
	}
}

func (g *gallery) refuse(err error) {
	g.t.Helper()
	m, expected := g.v.Refuse(err)
	if !expected || !m.Private {
		g.t.Errorf("%v is refused with expected = %t, private = %t", err, expected, m.Private)
	}
	g.add(m)
}

func (g *gallery) refusals() {
	m := match(g.t)
	for _, key := range refusalKeys(g.t) {
		g.refuse(model.EventError{Name: g.text.event, Err: model.MatchError{Match: m, Err: model.Refusal(key)}})
	}
	m.Parent = hugeID
	official := m
	official.Challenger, official.Ending = game.Empty, game.Drawn
	for _, err := range []error{
		model.MatchError{Match: official, Err: game.ErrOver},
		model.MatchError{Match: m, Err: model.ErrBusy}, MissingPermissions(discord.ForEverything),
		game.SquareError{Text: longest.reason}, game.TakenError{Square: game.B2, By: game.O}, game.CountError{X: 9},
	} {
		g.refuse(err)
	}
	apology, expected := g.v.Refuse(errors.New("secret"))
	if expected || !apology.Private || strings.Contains(apology.Content, "secret") {
		g.t.Errorf("an unforeseen error is refused with %+v, expected = %t", apology, expected)
	}
	g.add(apology)
}
