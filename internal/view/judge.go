package view

import (
	"errors"
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/picture"
)

// A Judgement is a board to give a verdict on, and what else is known of its game.
type Judgement struct {
	Board   game.Board // In Ultimate, the winners of the small boards.
	Variant game.Variant
	ZeroAsO bool // A zero was read as the letter O.

	Played bool        // The board comes from known moves, so a game did reach it.
	Ending game.Ending // How that game ended, if it has. A board alone shows no resignation.
	Winner game.Mark   // Set only with Ending.

	Moves int       // How many were read from a list,
	First game.Mark // and who made the first.
	Match id.Match  // Set for a finished game that we hosted.
}

func (j Judgement) verdict() (game.Verdict, error) {
	verdict, err := j.Variant.Judge(j.Board)
	if j.Ending != "" {
		verdict.Winner = j.Winner
		verdict.Finished = true
	}
	return verdict, err
}

// Verdict answers a judged board. The text says all that the picture does.
func (v View) Verdict(j Judgement) discord.Message {
	result := v.resultOf(j)
	text := lines(v.verdictHeading(j), grid(j.Board), result, v.reachNote(j), v.rulesNote(j.Variant))
	if j.Variant == game.Ultimate {
		text = lines(text, v.text("judge.small-boards"))
	}
	if j.Moves > 0 {
		text = lines(text, v.count("judge.moves-read", j.Moves)+" "+v.fill("judge.began", with{"Side": j.First.String()}))
	}
	if j.ZeroAsO {
		text = lines(text, v.text("judge.zero-as-o"))
	}
	buttons := []discord.Button{v.editButton(j)}
	if canAnalyse(j) {
		analyse := button(v.text("button.analyse"), discord.Blue, Press{Action: Analyse, Board: j.Board})
		buttons = slices.Insert(buttons, 0, analyse)
	}
	altText := v.fill("judge.picture", with{"Board": v.spelled(j.Board), "Verdict": result})
	return discord.Message{
		Content: text,
		Rows:    row(buttons...),
		Files:   png("board.png", altText, picture.Board(j.Board)),
	}
}

func (v View) verdictHeading(j Judgement) string {
	verdict, err := j.verdict()
	if err != nil {
		return bold(v.text("judge.no-verdict"))
	}
	heading := bold(v.fill("judge.verdict", with{"Verdict": verdict.String()}))
	if verdict.Winner == game.Empty {
		heading += " " + v.text("judge.n-means")
	}
	return heading
}

// canAnalyse reports a classic game that is still on. The analysis sees only the
// board, and takes X to have begun where either side could have.
func canAnalyse(j Judgement) bool {
	verdict, _ := j.verdict()
	starters, err := j.Board.Starters()
	if j.Variant != game.Classic || verdict.Finished || err != nil {
		return false
	}
	return j.First == game.Empty || j.First == starters[0]
}

// classicResult is resultOf for a board of the classic game.
func (v View) classicResult(b game.Board) string { return v.resultOf(Judgement{Board: b}) }

// resultOf says in a sentence who has won and how, or why nobody has.
func (v View) resultOf(j Judgement) string {
	verdict, err := j.verdict()
	sides := with{"Winner": verdict.Winner.String(), "Loser": verdict.Winner.Opponent().String(), "Line": verdict.Line.String()}
	switch {
	case err != nil:
		return v.impossible(err)
	case j.Ending == game.Drawn && j.Variant != game.Classic:
		return v.drawn(j.Variant)
	case !decidedOnTheBoard(j.Ending):
		return v.fill("ending."+string(j.Ending), sides)
	case !verdict.Finished:
		return v.text("judge.unfinished")
	case verdict.Winner == game.Empty:
		return v.text("judge.draw")
	case j.Variant == game.Misere:
		return v.fill("judge.own-line", sides)
	case j.Variant == game.Ultimate:
		return v.fill("position.three-boards", sides)
	}
	return v.wonWith(verdict.Winner.String(), verdict.Line)
}

func decidedOnTheBoard(ending game.Ending) bool {
	return slices.Contains([]game.Ending{"", game.ThreeInARow, game.OwnLine, game.Drawn}, ending)
}

// reachNote says if no game reaches the board, or only one that O began.
func (v View) reachNote(j Judgement) string {
	if _, twoWinners := j.verdict(); j.Played || twoWinners != nil {
		return ""
	}
	starters, err := j.Variant.Starters(j.Board)
	switch {
	case errors.Is(err, game.ErrUnreachable):
		return v.text("judge.unreachable")
	case err != nil:
		return v.impossible(err)
	case starters[0] == game.O:
		return v.text("judge.o-started")
	}
	return ""
}

// rulesNote states the rules, unless they are classic.
func (v View) rulesNote(variant game.Variant) string {
	if variant == game.Classic {
		return ""
	}
	return v.fill("judge.rules", with{"Variant": v.variant(variant), "Rules": v.variantRules(variant)})
}

// wonWith says that the winner has three in a row, and where.
func (v View) wonWith(winner string, l game.Line) string {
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

var markEmoji = [...]string{game.Empty: "⬜", game.X: "❌", game.O: "⭕"}

// grid draws a board in emoji.
func grid(b game.Board) string {
	var rows [3]string
	for n, mark := range b {
		rows[game.Square(n).Row()] += markEmoji[mark]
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
