package notation

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A class is a set of facts about a folded character. For longer text it is
// the union over its characters.
type class uint32

const (
	cross class = 1 << iota
	nought
	zero
	digit // 1 to 9.
	upper
	lower
	separator

	blank // Each way to write an empty square has its own bit, to show when they are mixed.
	letterE
	letterB
	dot
	dash
	underscore
	star // The other rare signs follow it.

	mark   = cross | nought
	letter = mark | letterE | letterB
	number = zero | digit
	empty  = ^(blank - 1)
	rare   = ^(star - 1)
	sign   = mark | number | empty&^blank
)

// rareSigns are a star, and what fold makes of coloured squares and of null.
const rareSigns = "*\x01\x02\x03\x04\x05\x06\x07\x08"

var classes = func() (table [256]class) {
	for c, chars := range map[class]string{
		cross: "Xx", nought: "Oo", zero: "0", digit: "123456789", upper: "XOEB", lower: "xoeb", separator: " \t,;|/\"[](){}",
		blank: " ", letterE: "Ee", letterB: "Bb", dot: ".", dash: "-", underscore: "_",
	} {
		for _, char := range chars {
			table[char] |= c
		}
	}
	for i, char := range rareSigns {
		table[char] = star << i
	}
	return table
}()

func classOf(text string) (all class) {
	for i := range len(text) {
		all |= classes[text[i]]
	}
	return all
}

func has(text string, c class) bool { return classOf(text)&c != 0 }

func count(text string, c class) (n int) {
	for i := range len(text) {
		if classes[text[i]]&c != 0 {
			n++
		}
	}
	return n
}

// lookAlikes gives the ASCII character for which each other one stands.
var lookAlikes = func() map[rune]rune {
	table := map[rune]rune{}
	for plain, others := range map[rune]string{
		'X': "❌❎✖✕✗✘×╳🇽ХΧ", 'x': "хχ", 'O': "⭕🅾○◯〇🇴ОΟ", 'o': "оο",
		'E': "⬜◻◽▫□☐🔲🔳➖ЕΕ", 'e': "е", '.': "·∙・⬛◼◾▪■", '-': "‐–—−",
		1: "🟥", 2: "🟧", 3: "🟨", 4: "🟩", 5: "🟦", 6: "🟪", 7: "🟫",
		'|': "│┃║¦┆┊╎", '"': "'`‘’“”„«»", ' ': "•", utf8.RuneError: rareSigns[1:],
	} {
		for _, other := range others {
			table[other] = plain
		}
	}
	return table
}()

var shortcodes = strings.NewReplacer(
	":x:", "X", ":negative_squared_cross_mark:", "X", ":heavy_multiplication_x:", "X", ":regional_indicator_x:", "X",
	":o:", "O", ":o2:", "O", ":regional_indicator_o:", "O", ":heavy_minus_sign:", "➖",
	":white_square_button:", "🔳", ":black_square_button:", "🔲",
	":white_large_square:", "⬜", ":white_medium_square:", "⬜", ":white_medium_small_square:", "⬜", ":white_small_square:", "⬜",
	":black_large_square:", "⬛", ":black_medium_square:", "⬛", ":black_medium_small_square:", "⬛", ":black_small_square:", "⬛",
	":red_square:", "🟥", ":orange_square:", "🟧", ":yellow_square:", "🟨", ":green_square:", "🟩",
	":blue_square:", "🟦", ":purple_square:", "🟪", ":brown_square:", "🟫",
	":zero:", "0", ":one:", "1", ":two:", "2", ":three:", "3", ":four:", "4",
	":five:", "5", ":six:", "6", ":seven:", "7", ":eight:", "8", ":nine:", "9",
)

var (
	// A link's path may spell anything, and so may the name of a server's own emoji.
	opaque  = regexp.MustCompile(`\w+://\S+|<a?:\w+:\d+>`)
	nulls   = strings.NewReplacer("null", "\x08", "NULL", "\x08", "None", "\x08")
	escapes = strings.NewReplacer("```", "", "``", "`", `\n`, "/", `\`, "")
)

// fold rewrites every way of drawing a square or a frame as one byte. It keeps
// the spacing, which may say where a blank is.
func fold(text string) string {
	if count(text, sign&^rare|separator) == len(text) {
		return text
	}
	if value := any(nil); strings.ContainsAny(text, "[{") && json.Unmarshal([]byte(text), &value) == nil {
		plain, _ := json.Marshal(value) // The parser has undone its escapes.
		text = string(plain)
	}
	if strings.Contains(text, "<") || strings.Contains(text, "://") {
		text = opaque.ReplaceAllString(text, " @ ")
	}
	return nulls.Replace(strings.Map(foldRune, norm.NFKC.String(escapes.Replace(shortcodes.Replace(text)))))
}

func foldRune(r rune) rune {
	switch plain, ok := lookAlikes[r]; {
	case ok:
		return plain
	case '─' <= r && r <= '╿': // The rest of box drawing.
		return '+'
	case r >= utf8.RuneSelf && unicode.In(r, unicode.Variation_Selector, unicode.Cf, unicode.Me): // Invisible, or a keycap's frame.
		return -1
	}
	return r
}
