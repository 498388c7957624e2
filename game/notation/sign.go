package notation

import (
	"encoding/json"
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

	mark     = cross | nought
	letter   = mark | letterE | letterB
	number   = zero | digit
	empty    = ^(blank - 1)
	rare     = ^(star - 1)
	coloured = rare &^ (star | star<<8) // The last is null.
	sign     = mark | number | empty&^blank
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

// spellings gives, for each folded character, all else that stands for it.
var spellings = map[string]string{
	"X": "❌ ❎ ✖ ✕ ✗ ✘ × ╳ 🇽 Х Χ :x: :negative_squared_cross_mark: :heavy_multiplication_x: :regional_indicator_x:",
	"O": "⭕ 🅾 ○ ◯ 〇 🇴 О Ο :o: :o2: :regional_indicator_o:", "x": "х χ", "o": "о ο", "e": "е",
	"E": "⬜ ◻ ◽ ▫ □ ☐ 🔲 🔳 ➖ Е Ε :heavy_minus_sign: :white_square_button: :black_square_button: " +
		":white_large_square: :white_medium_square: :white_medium_small_square: :white_small_square:",
	".":    "· ∙ ・ ⬛ ◼ ◾ ▪ ■ :black_large_square: :black_medium_square: :black_medium_small_square: :black_small_square:",
	"\x01": "🟥 :red_square:", "\x02": "🟧 :orange_square:", "\x03": "🟨 :yellow_square:", "\x04": "🟩 :green_square:",
	"\x05": "🟦 :blue_square:", "\x06": "🟪 :purple_square:", "\x07": "🟫 :brown_square:", "\x08": "null NULL None",
	"0": ":zero:", "1": ":one:", "2": ":two:", "3": ":three:", "4": ":four:",
	"5": ":five:", "6": ":six:", "7": ":seven:", "8": ":eight:", "9": ":nine:",
	"-": "‐ – — −", "|": "│ ┃ ║ ¦ ┆ ┊ ╎", `"`: "' ` ‘ ’ “ ” „ « »", " ": "•", "[": "<td>", "]": "</td>", "/": "<br>",
	"": "<tr> </tr>", "\ufffd": "\x01 \x02 \x03 \x04 \x05 \x06 \x07 \x08",
}

var respell = func() *strings.Replacer {
	var pairs []string
	for plain, others := range spellings {
		for other := range strings.SplitSeq(others, " ") {
			pairs = append(pairs, other, plain)
		}
	}
	return strings.NewReplacer(pairs...)
}()

var (
	// A link's path, the name of a server's own emoji, a key and LaTeX's preamble may spell anything.
	opaque = pattern(`\w+://\S+|<a?:\w+:\d+>|["'][XOxo]["']:|\\begin(\{[^}]*\})+|\\end\{`)
	// What Markdown, LaTeX, HTML and a browser's console add.
	markup = strings.NewReplacer("```", "", "``", "`", `\\ \hline`, "/", `\\\hline`, "/", `\\n`, "/", `\\`, "/", `\hline`, "====",
		`\n`, "/", `\`, "", "&nbsp;", " ", "(9) [", "[", ": (3) [", ": [")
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
	if strings.ContainsAny(text, `:\`) {
		text = opaque().ReplaceAllString(text, " @ ")
	}
	return strings.Map(foldRune, respell.Replace(norm.NFKC.String(markup.Replace(text))))
}

func foldRune(r rune) rune {
	if '─' <= r && r <= '╿' { // The rest of box drawing.
		return '+'
	} else if r >= utf8.RuneSelf && unicode.In(r, unicode.Variation_Selector, unicode.Cf, unicode.Me) { // Invisible, or a keycap's frame.
		return -1
	}
	return r
}
