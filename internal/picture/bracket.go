package picture

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"strings"
	"unicode"

	"github.com/fogleman/gg"
	"golang.org/x/text/unicode/norm"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

// A Name is what a player is called. The username stands in for a display name
// that the font cannot draw.
type Name struct{ Display, Username string }

// The layout of a bracket, in multiples of the size of its letters.
const (
	bracketMargin = 1.0
	lineHeight    = 2.1
	lineWidth     = 12.0
	seedWidth     = 2.7
	scoreWidth    = 2.0
)

// Bracket draws a knockout as it stands: on each line a seed, a name and the
// score in that pairing's games, with the winner's shaded and a player who
// forfeited struck out. It returns nil unless the event is a started knockout.
func Bracket(e tournament.Event, names map[game.PlayerID]Name) []byte {
	columns := e.Bracket()
	if columns == nil {
		return nil
	}
	b := newBracket(e.Rounds)
	for column, players := range columns {
		pairings := map[game.PlayerID]tournament.Pairing{}
		for _, p := range e.RoundPairings(column + 1) {
			pairings[p.First], pairings[p.Second] = p, p
		}
		for line, player := range players {
			if player != game.Nobody {
				entry := newBracketEntry(e, pairings[player], player)
				entry.name = names[player].drawable()
				if column == e.Rounds { // The champion has no further pairing.
					entry.won = true
				}
				b.drawEntry(column, line, entry)
			}
			if player != game.Nobody || column > 0 {
				b.drawLine(column, line, column < e.Rounds)
			}
		}
	}
	return encode(b.Context)
}

// A bracketEntry is what stands on one line.
type bracketEntry struct {
	seed, name, score    string
	won, lost, forfeited bool
}

func newBracketEntry(e tournament.Event, p tournament.Pairing, player game.PlayerID) bracketEntry {
	entrant, _ := e.Entrant(player)
	o := e.Outcome(p.Number)
	entry := bracketEntry{seed: strconv.Itoa(entrant.Seed), won: o.Winner == player, lost: o.Decided() && o.Winner != player}
	entry.forfeited = entry.lost && (player == p.First && p.FirstForfeited || player == p.Second && p.SecondForfeited)

	var score tournament.Points
	for _, g := range p.Games {
		switch g.Winner {
		case player:
			score += tournament.Win
		case game.Nobody:
			score += tournament.Draw
		}
	}
	if len(p.Games) > 0 && o.Basis != tournament.ByRuling && o.Basis != tournament.Voided {
		entry.score = score.String()
	}
	return entry
}

// drawable returns the first of the two names that the font has every letter of.
func (n Name) drawable() string {
	lacksGlyph := func(r rune) bool {
		glyph, _ := typeface().GlyphIndex(nil, r) // A failure gives 0, as a missing glyph does.
		return glyph == 0 || !unicode.IsPrint(r)
	}
	for _, name := range [...]string{n.Display, n.Username} {
		name = strings.TrimSpace(norm.NFC.String(name))
		if name != "" && !strings.ContainsFunc(name, lacksGlyph) {
			return name
		}
	}
	return "?"
}

// A bracket is a canvas with a column for each round, and one for the champion.
type bracket struct {
	*gg.Context
	em float64 // The size of the letters, in pixels.
}

func newBracket(rounds int) bracket {
	em := 20.0
	if rounds > 5 {
		em = 11 // It keeps 256 players under eight million pixels.
	}
	width, height := float64(rounds+1)*lineWidth, float64(int(1)<<rounds)*lineHeight
	b := bracket{newCanvas(int(em*(width+2*bracketMargin)), int(em*(height+2*bracketMargin))), em}
	b.SetFontFace(newFace(em))
	return b
}

// start returns the left end of a line, which is midway between the two that feed it.
func (b bracket) start(column, line int) (x, y float64) {
	rows := (float64(line)+0.5)*float64(int(1)<<column) + 0.4
	if column == 0 {
		const nudge = 0.12 // Two opponents stand closer to each other than to their neighbours.
		if line%2 == 0 {
			rows += nudge
		} else {
			rows -= nudge
		}
	}
	return b.em * (bracketMargin + float64(column)*lineWidth), b.em * (bracketMargin + rows*lineHeight)
}

// drawLine draws a line and, if it leads on, its connection to the next column.
func (b bracket) drawLine(column, line int, leadsOn bool) {
	const thickness = 2
	x, y := b.start(column, line)
	right := x + b.em*lineWidth
	b.fill(faint, x, y, right, y+thickness)
	if leadsOn {
		_, next := b.start(column+1, line/2)
		b.fill(faint, right-thickness, min(y, next), right, max(y, next)+thickness)
	}
}

func (b bracket) drawEntry(column, line int, entry bracketEntry) {
	x, y := b.start(column, line)
	baseline := y - 0.37*b.em
	left, right := x+b.em*seedWidth, x+b.em*(lineWidth-0.4)
	if entry.won {
		b.fill(highlight, x+0.3*b.em, y-1.45*b.em, x+b.em*lineWidth, y)
	}
	b.SetColor(faint)
	b.DrawStringAnchored(entry.seed, left-0.4*b.em, baseline, 1, 0)
	if !entry.lost {
		b.SetColor(ink)
	}
	b.DrawStringAnchored(entry.score, right, baseline, 1, 0)
	name, width := b.shorten(entry.name, right-left-b.em*scoreWidth)
	b.DrawString(name, left, baseline)
	if entry.forfeited {
		b.fill(xInk, left, baseline-0.35*b.em, left+width, baseline-0.25*b.em)
	}
}

// shorten cuts a name to fit, and returns it with its width.
func (b bracket) shorten(name string, room float64) (string, float64) {
	const longest = 32 // As on Discord.
	letters := []rune(name)
	for n := min(len(letters), longest); ; n-- {
		text := string(letters[:n])
		if n < len(letters) {
			text += "…"
		}
		if width, _ := b.MeasureString(text); width <= room {
			return text, width
		}
	}
}

// fill paints a rectangle of whole pixels, which is sharp, and on a large canvas
// much faster than a path.
func (b bracket) fill(pen color.Color, left, top, right, bottom float64) {
	area := image.Rect(int(left), int(top), int(right), int(bottom))
	draw.Draw(b.Image().(*image.RGBA), area, image.NewUniform(pen), image.Point{}, draw.Src)
}
