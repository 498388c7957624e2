package sketch

import (
	"math"
	"strings"

	"github.com/fogleman/gg"

	"tictactoe/internal/vision/square"
)

// A markStyle is how an app draws its marks.
type markStyle struct {
	size    float64 // The height of a mark, in pixels.
	weight  float64 // The width of its strokes, as a share of that.
	narrow  float64 // Its width, as a share of that.
	shift   point   // From the middle of the square.
	ends    gg.LineCap
	letters bool   // Letters of a font, and not shapes.
	hollow  bool   // Only the outlines of the strokes.
	badge   bool   // On a coloured square, as some emoji are.
	free    string // What an empty square shows.
	inks    [square.Other + 1]colour
}

func (s *Screen) newMarkStyle(side float64, buttons bool) markStyle {
	style := markStyle{
		size:    max(side*pick(s.canvas, s.between(0.15, 0.5), s.between(0.35, 0.9)), 9),
		weight:  pick(s.canvas, s.between(0.05, 0.2), s.between(0.1, 0.32)),
		narrow:  pick(s.canvas, 1, 1, s.between(0.6, 1)),
		shift:   point{X: s.spread(0.02 * side), Y: s.spread(0.07 * side)},
		ends:    pick(s.canvas, gg.LineCapRound, gg.LineCapButt, gg.LineCapSquare),
		letters: s.chance(0.4),
		hollow:  s.chance(0.08),
		free:    pick(s.canvas, "", "", "", "", "", "", "-", "·", "_"),
	}
	if buttons {
		style.size = max(side*s.between(0.22, 0.5), 8)
		style.badge = s.chance(0.2)
		style.free = pick(s.canvas, "", "-", "·", "_", "—")
	}
	for i := range style.inks {
		style.inks[i] = s.anyColour()
	}
	return style
}

func (s *Screen) drawContent(style markStyle, content square.Content, corners quad, ground colour) {
	at, side := corners.Centre().Add(style.shift), corners.Height()
	if style.badge && content != square.Label {
		ground = s.against(0.3, ground)
		s.use(ground)
		s.DrawRoundedRectangle(at.X-0.75*style.size, at.Y-0.75*style.size, 1.5*style.size, 1.5*style.size, style.size/6)
		s.Fill()
		style.free = ""
	}
	ink := style.inks[content]
	if ink.distance(ground) < 0.25 {
		ink = s.against(0.3, ground)
	}
	s.use(ink)
	s.SetLineCap(style.ends)
	switch content {
	case square.Empty:
		s.write(style.free, at, min(style.size, side/3))
	case square.Label:
		label := pick(s.canvas, "A", "B", "C") + pick(s.canvas, "1", "2", "3")
		s.write(pick(s.canvas, label, string(rune('1'+s.rng.IntN(9)))), at, max(side*s.between(0.18, 0.35), 9))
	case square.Other:
		s.drawOther(at, max(style.size, side*0.45, 14))
	default:
		s.drawMark(style, content, at, ground)
	}
}

func (s *Screen) drawMark(style markStyle, mark square.Content, at point, ground colour) {
	if style.letters {
		letter := map[square.Content]string{square.X: "X", square.O: "O"}[mark]
		if style.size > 14 && s.chance(0.2) {
			letter = strings.ToLower(letter)
		}
		s.write(letter, at, style.size)
		return
	}
	width := max(style.size*style.weight*style.narrow, 1.2)
	reach := point{X: style.size*style.narrow - width, Y: style.size - width}.Times(0.5)
	draw := func(width float64) {
		if mark == square.X {
			s.DrawLine(at.X-reach.X, at.Y-reach.Y, at.X+reach.X, at.Y+reach.Y)
			s.DrawLine(at.X+reach.X, at.Y-reach.Y, at.X-reach.X, at.Y+reach.Y)
		} else {
			s.DrawEllipse(at.X, at.Y, reach.X, reach.Y)
		}
		s.stroke(width)
	}
	draw(width)
	if style.hollow && width > 5 {
		s.use(ground)
		draw(width / 2)
	}
}

// drawOther draws what other apps have in their tiles: words, letters and shapes.
func (s *Screen) drawOther(at point, size float64) {
	switch s.rng.IntN(6) {
	case 0:
		s.DrawCircle(at.X, at.Y, size/2)
		s.Fill()
	case 1:
		s.DrawRegularPolygon(3, at.X, at.Y, size/2, s.between(0, math.Pi))
		pick(s.canvas, s.Fill, func() { s.stroke(size / 8) })()
	case 2:
		s.write(s.words()[:4], at, size/2.5)
	case 3:
		for range 6 { // An icon or a small photo.
			blot := s.nudge(at, size/3)
			s.DrawEllipse(blot.X, blot.Y, size*s.between(0.1, 0.3), size*s.between(0.1, 0.3))
			s.Fill()
			s.use(s.anyColour())
		}
	default:
		s.write(string(pick(s.canvas, []rune("ABEFHKMNPRSTVWYZ#?%")...)), at, size)
	}
}
