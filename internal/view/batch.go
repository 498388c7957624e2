package view

import (
	"fmt"
	"strings"
	"unicode"

	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/report"
)

const (
	boardsShown   = 5
	problemsShown = 3
	excerptLength = 40
)

// NoBoards refuses a file in which nothing could be judged.
func (v View) NoBoards(s report.Summary) discord.Message {
	return private(lines(v.text("batch.nothing"), v.problems(s)))
}

// Batch sums up a judged file, with the full report attached.
func (v View) Batch(s report.Summary, full discord.File) discord.Message {
	text := lines(bold(v.count("batch.boards", s.Boards())), v.totals(s))
	for _, entry := range s.FirstBoards[:min(boardsShown, len(s.FirstBoards))] {
		text = lines(text, v.atLine(entry.Line, "`"+entry.Board.String()+"` "+v.classicResult(entry.Board)))
	}
	if s.ZeroAsO > 0 {
		text = lines(text, v.text("judge.zero-as-o"))
	}
	if s.Problems > 0 {
		text = lines(text, bold(v.count("batch.problems", s.Problems)), v.problems(s))
	}
	return discord.Message{Content: lines(text, small(v.text("batch.attached"))), Files: []discord.File{full}}
}

func (v View) totals(s report.Summary) string {
	return v.fill("batch.totals", with{
		"X":          number(s.X),
		"O":          number(s.O),
		"Drawn":      number(s.Drawn),
		"Unfinished": number(s.Unfinished),
		"None":       number(s.NoVerdict),
	})
}

func (v View) problems(s report.Summary) (text string) {
	shown := s.FirstProblems[:min(problemsShown, len(s.FirstProblems))]
	for _, p := range shown {
		text = lines(text, v.atLine(p.Line, v.unreadable(p.Err)))
	}
	if s.Problems > len(shown) {
		text = lines(text, v.atLine(0, v.count("word.more", s.Problems-len(shown))))
	}
	return text
}

// atLine makes a list item about a line of a file, or about no line in particular if that is 0.
func (v View) atLine(line int, text string) string {
	if line == 0 {
		return "- " + text
	}
	return "- " + v.fill("batch.line", with{"Line": number(line), "Text": text})
}

// unreadable says why text is no board.
func (v View) unreadable(e notation.Error) string { return v.whyUnreadable(e, excerpt(e.Text)) }

func (v View) whyUnreadable(e notation.Error, quoted string) string {
	place := v.text("unreadable.in-board")
	if e.Row != 0 {
		place = v.fill("unreadable.in-row", with{"Row": number(e.Row)})
	}
	text := v.fill("unreadable."+string(e.Cause), with{"Place": place, "Text": quoted, "Count": number(e.Count)})
	switch {
	case e.Cause == notation.RowLength && e.Count == 9:
		return v.fill("unreadable.whole-board", with{"Place": place})
	case e.TooLarge():
		return text + " " + v.text("unreadable.size")
	}
	return text
}

// excerpt quotes bad input in a message.
func excerpt(text string) string { return escape(visible(text)) }

// visible shortens bad input, and writes characters that would not show as U+XXXX.
func visible(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			shown.WriteRune(r)
		} else {
			fmt.Fprintf(&shown, "%U", r)
		}
	}
	return shorten(shown.String(), excerptLength)
}
