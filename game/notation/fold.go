package notation

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// lookAlikes gives the characters that stand for each ASCII one.
var lookAlikes = func() map[rune]rune {
	table := map[rune]rune{}
	for plain, others := range map[rune]string{
		'X': "❌❎✖✕✗✘×╳🇽ХΧ", 'x': "хχ",
		'O': "⭕🅾○◯〇🇴ОΟ", 'o': "оο",
		'E': "⬜◻◽▫□☐🔲🔳➖ЕΕ", 'e': "е",
		'.': "·∙・⬛◼◾▪", '-': "‐–—−",
		'|': "│┃║¦", ' ': "•‘’“”„«»",
	} {
		for _, other := range others {
			table[other] = plain
		}
	}
	return table
}()

var shortcodes = strings.NewReplacer(
	":x:", "X", ":negative_squared_cross_mark:", "X", ":heavy_multiplication_x:", "X", ":regional_indicator_x:", "X",
	":o:", "O", ":o2:", "O", ":regional_indicator_o:", "O",
	":white_large_square:", "E", ":black_large_square:", ".", ":white_medium_square:", "E",
	":white_square_button:", "E", ":black_square_button:", "E", ":heavy_minus_sign:", "E",
	":one:", "1", ":two:", "2", ":three:", "3", ":four:", "4", ":five:", "5",
	":six:", "6", ":seven:", "7", ":eight:", "8", ":nine:", "9",
)

// A link's path may spell anything, and so may the name of a server's own emoji.
var opaque = regexp.MustCompile(`\w+://\S+|<a?:\w+:\d+>`)

// In "_X_|_O_|___" the underscores draw the rule below one row.
var underlined = regexp.MustCompile(`^[ |]*_._\|_._\|_._[ |]*$`)

// fold rewrites every way of drawing a square or a frame in ASCII.
func fold(text []byte) []byte {
	has := classOf(text)
	if has&wide != 0 {
		text = bytes.Map(foldRune, norm.NFKC.Bytes(text))
	}
	if has&(stop|wide) != 0 && bytes.IndexByte(text, ':') >= 0 {
		text = []byte(shortcodes.Replace(opaque.ReplaceAllString(string(text), " @ ")))
	}
	if has&underscore != 0 && has&pipe != 0 && underlined.Match(text) {
		text = bytes.ReplaceAll(text, []byte("_"), []byte(" "))
	}
	return text
}

func foldRune(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	switch plain, ok := lookAlikes[r]; {
	case ok:
		return plain
	case '─' <= r && r <= '╿': // The rest of box drawing.
		return '+'
	case unicode.In(r, unicode.Variation_Selector, unicode.Cf, unicode.Me): // Invisible, or a keycap's frame.
		return -1
	}
	return r
}
