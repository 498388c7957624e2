package view

import (
	"errors"
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/picture"
)

// Verdict answers a judged board. The text says all that the picture does.
func (v View) Verdict(r notation.Reading) discord.Message {
	b, standing := r.Board, v.standing(r.Board)
	verdict, noVerdict := b.Judge()
	starters, unreachable := b.Starters()
	heading := bold(v.fill("judge.verdict", with{"Verdict": verdict.String()}))
	if verdict.Winner == game.Empty {
		heading += " " + v.text("judge.n-means")
	}
	var note, zero string
	switch {
	case noVerdict != nil:
		heading = bold(v.text("judge.no-verdict"))
	case unreachable != nil:
		note = v.impossible(unreachable)
	case starters[0] == game.O:
		note = v.text("judge.o-started")
	}
	if r.ZeroAsO {
		zero = v.text("judge.zero-as-o")
	}
	m := discord.Message{
		Content: lines(heading, grid(b), standing, note, zero),
		Files:   png("board.png", v.fill("judge.picture", with{"Board": v.spelled(b), "Verdict": standing}), picture.Board(b)),
	}
	if unreachable == nil && !verdict.Finished {
		m.Rows = row(button(v.text("button.analyse"), discord.Blue, Press{Action: Analyse, Board: b}))
	}
	return m
}

// standing says in a sentence how a board stands.
func (v View) standing(b game.Board) string {
	verdict, err := b.Judge()
	switch {
	case err != nil:
		return v.impossible(err)
	case verdict.Winner != game.Empty:
		return v.line(verdict.Winner.String(), verdict.Line)
	case verdict.Finished:
		return v.text("judge.draw")
	}
	return v.text("judge.unfinished")
}

func (v View) line(winner string, l game.Line) string {
	return v.fill("line."+string(l.Direction()), with{"Winner": winner, "Line": l.String()})
}

// impossible says why no game reaches a board, or nothing if err is not about that.
func (v View) impossible(err error) string {
	if e, ok := errors.AsType[game.TwoWinnersError](err); ok {
		return v.fill("judge.two-winners", with{"X": e.X.String(), "O": e.O.String()})
	}
	if e, ok := errors.AsType[game.CountError](err); ok {
		return v.fill("judge.counts", with{"X": number(e.X), "O": number(e.O)})
	}
	if e, ok := errors.AsType[game.PlayedOnError](err); ok {
		return v.fill("judge.played-on", with{"Winner": e.Winner.String(), "Loser": e.Winner.Opponent().String()})
	}
	return ""
}

var (
	plainSquares   = [...]string{game.Empty: "⬜", game.X: "❌", game.O: "⭕"}
	winningSquares = [...]string{game.X: "❎", game.O: "🅾️"}
)

// grid draws a board in emoji, with any winning line boxed.
func grid(b game.Board) string {
	var marked []game.Square
	for _, line := range picture.WinningLines(b) {
		marked = append(marked, line[:]...)
	}
	var rows [3]string
	for n, mark := range b {
		square, look := game.Square(n), plainSquares[mark]
		if slices.Contains(marked, square) {
			look = winningSquares[mark]
		}
		rows[square.Row()] += look
	}
	return lines(rows[:]...)
}

// spelled is a board for a screen reader.
func (v View) spelled(b game.Board) string {
	var rows [3][]string
	for n, mark := range b {
		word := mark.String()
		if mark == game.Empty {
			word = v.text("word.empty")
		}
		rows[n/3] = append(rows[n/3], word)
	}
	return join("; ", strings.Join(rows[0], ", "), strings.Join(rows[1], ", "), strings.Join(rows[2], ", "))
}
