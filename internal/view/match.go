package view

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Board shows a match as it stands, whole.
func (v View) Board(m model.Match) discord.Message { return v.board(m, v.state(m)) }

// Ended shows a match that a member has just given up, called off or cancelled.
func (v View) Ended(m model.Match, by game.PlayerID) discord.Message {
	if m.Decided() {
		return v.Board(m)
	}
	return v.board(m, v.fill("ended-by."+string(m.Ending), with{"Member": v.mention(by)}))
}

// Challenge shows a new match. Any permissions that the bot lacks for posting
// there by itself are named, as time-outs will pass in silence.
func (v View) Challenge(o model.Opening, missing discord.Permissions) discord.Message {
	challenger, other := o.Player(o.Challenger), o.Player(o.Challenger.Opponent())
	kind := "opponent"
	switch {
	case o.RematchOf != 0:
		kind = "rematch"
	case o.Computer != game.Empty:
		kind = "computer"
	case other == game.Nobody:
		kind = "anyone"
	}
	m := v.Board(o.Match)
	invitation := v.fill("challenge."+kind, with{"Challenger": v.mention(challenger), "Opponent": v.mention(other)})
	m.Content = lines(invitation, m.Content, small(v.text("challenge.how")))
	if missing != 0 {
		m.Content = lines(m.Content, small(v.fill("challenge.mute", with{"Permissions": v.permissions(missing)})))
	}
	if o.Ping {
		m.Ping = pings(other)
	}
	return m
}

// OpeningThread tells a challenger where to look.
func (v View) OpeningThread() discord.Message { return private(v.text("challenge.opening-thread")) }

func (v View) board(m model.Match, state string) discord.Message {
	details := []string{v.fill("match.number", with{"Number": number(m.ID)}), v.clock(m.Clock)}
	if n := len(m.Moves); n > 0 {
		details = append(details, v.fill("match.last-move", with{"Square": m.Moves[n-1].Square.String()}))
	}
	if m.XRating.Provisional || m.ORating.Provisional {
		details = append(details, v.text("match.provisional"))
	}
	return discord.Message{
		Content: lines(v.sides(m), state, v.ratings(m), v.series(m), small(join(separator, details...))),
		Rows:    append(squares(m), v.controls(m)...),
		Shows:   m.Drawing(),
	}
}

func (v View) sides(m model.Match) string {
	return sides(v.player(m, game.X), v.player(m, game.O))
}

func sides(x, o string) string { return "**X** " + x + separator + "**O** " + o }

func (v View) player(m model.Match, side game.Mark) string {
	switch {
	case m.Player(side) == game.Nobody:
		return v.text("match.open-seat")
	case side == m.Computer:
		return v.fill("match.computer", with{"Level": v.text("level." + string(m.Level))})
	}
	return v.mention(m.Player(side))
}

func (v View) state(m model.Match) string {
	if m.Over() {
		return v.ending(m)
	}
	turn := v.fill("match.turn", with{"Player": v.player(m, m.Turn()), "Side": m.Turn().String()})
	if m.Player(m.Turn()) == game.Nobody {
		turn = v.text("match.turn-open")
	}
	limit := "match.lapses"
	if m.Begun() {
		limit = "match.deadline"
	}
	return turn + " " + v.fill(limit, with{"When": countdown(m.Deadline)})
}

func (v View) ending(m model.Match) string {
	if m.Winner == game.Empty {
		return v.text("ending." + string(m.Ending))
	}
	winner := v.player(m, m.Winner)
	if m.Ending == game.ThreeInARow {
		return "🏆 " + v.line(winner, winningLine(m))
	}
	return "🏆 " + v.fill("ending."+string(m.Ending), with{"Winner": winner, "Loser": v.player(m, m.Winner.Opponent())})
}

func winningLine(m model.Match) game.Line {
	verdict, _ := m.Board().Judge() // A game that was played has at most one winner.
	return verdict.Line
}

func (v View) ratings(m model.Match) string {
	if !m.Decided() || m.Computer != game.Empty || model.Erased(m.X) || model.Erased(m.O) {
		return ""
	}
	if m.XRating == (model.RatingChange{}) {
		return v.text("match.unrated")
	}
	change := func(p game.PlayerID, c model.RatingChange) string {
		return fmt.Sprintf("%s\u00a0%s\u00a0(%+d)", v.mention(p), ratingText(c.After, c.Provisional), int(math.Round(c.After)-math.Round(c.Before)))
	}
	return v.fill("match.ratings", with{"Changes": change(m.X, m.XRating) + separator + change(m.O, m.ORating)})
}

func ratingText(value float64, provisional bool) string {
	text := number(int(math.Round(value)))
	if provisional {
		text += "?"
	}
	return text
}

func (v View) series(m model.Match) string {
	if m.RematchOf == 0 {
		return ""
	}
	s := m.Score()
	points := func(wins int) string {
		if wins == 0 && s.Draws == 1 {
			return "½"
		}
		return number(wins+s.Draws/2) + strings.Repeat("½", s.Draws%2)
	}
	return v.fill("match.series", with{"X": v.player(m, game.X), "O": v.player(m, game.O), "Score": bold(points(s.X) + " – " + points(s.O))})
}

func (v View) clock(d time.Duration) string { return v.text("clock." + number(d/time.Second)) }

var markStyles = [...]discord.Style{game.Empty: discord.Grey, game.X: discord.Red, game.O: discord.Blue}

func squares(m model.Match) [][]discord.Button {
	var won []game.Square
	if m.Ending == game.ThreeInARow {
		won = new(winningLine(m))[:]
	}
	rows := make([][]discord.Button, 3)
	for n, mark := range m.Board() {
		square := game.Square(n)
		b := button(square.String(), markStyles[mark], Press{Action: Move, Match: m.ID, Moves: len(m.Moves), Square: square})
		if b.Disabled = m.Over() || mark != game.Empty; mark != game.Empty {
			b.Label = mark.String()
		}
		if slices.Contains(won, square) {
			b.Style = discord.Green
		}
		rows[square.Row()] = append(rows[square.Row()], b)
	}
	return rows
}

func (v View) controls(m model.Match) [][]discord.Button {
	resign := Press{Action: Resign, Match: m.ID, Moves: len(m.Moves)}
	switch {
	case !m.Over() && m.Begun():
		return row(button(v.text("button.resign"), discord.Grey, resign))
	case !m.Over():
		return row(button(v.text("button.call-off"), discord.Grey, resign))
	case !m.Decided():
		return nil
	}
	review := button(v.text("button.review"), discord.Grey, Press{Action: Review, Match: m.ID})
	if m.IsOfficial() {
		return row(review)
	}
	return row(button(v.text("button.rematch"), discord.Blue, Press{Action: Rematch, Match: m.ID}), review)
}
