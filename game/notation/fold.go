package notation

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// lookAlikes gives, for each folded character, all else that stands for it.
var lookAlikes = map[string]string{
	"X": "❌ ❎ ✖ ✕ ✗ ✘ × ╳ 🇽 Х Χ :x: :negative_squared_cross_mark: :heavy_multiplication_x: :regional_indicator_x:",
	"O": "⭕ 🅾 ○ ◯ 〇 🇴 О Ο :o: :o2: :regional_indicator_o:", "x": "х χ", "o": "о ο", "e": "е",
	"E": "⬜ ◻ ◽ ▫ □ ☐ 🔲 🔳 ➖ Е Ε :white_large_square: :white_medium_square: :white_small_square: :white_square_button: :black_square_button: :heavy_minus_sign:",
	".": "· ∙ ・ ⬛ ◼ ◾ ▪ ■ :black_large_square: :black_medium_square: :black_small_square:", nullSign: "null NULL None",
	"\x01": "🟥 :red_square:", "\x02": "🟧 :orange_square:", "\x03": "🟨 :yellow_square:", "\x04": "🟩 :green_square:",
	"\x05": "🟦 :blue_square:", "\x06": "🟪 :purple_square:", "\x07": "🟫 :brown_square:",
	"0": ":zero:", "1": ":one:", "2": ":two:", "3": ":three:", "4": ":four:", "5": ":five:", "6": ":six:", "7": ":seven:", "8": ":eight:", "9": ":nine:",
	"-": "‐ – — −", "|": "│ ┃ ║ ¦ ┆ ┊", `"`: "' ` ‘ ’ “ ” „ « »", " ": "• &nbsp;", "[": "<td>", "]": "</td>", "": "<tr> </tr>",
}

var respell = func() *strings.Replacer {
	pairs := []string{"```", "", " -> ", " = ", `\n`, "/", `\`, "", `" +`, `"`, "''", `" "`}
	for plain, others := range lookAlikes {
		for other := range strings.SplitSeq(others, " ") {
			pairs = append(pairs, other, plain)
		}
	}
	return strings.NewReplacer(pairs...)
}()

// rewrites undo what stands around or between squares. Each is tried only on a text with a character of its hint.
var rewrites = []struct {
	hint    string
	find    func() *regexp.Regexp
	replace string
}{
	{":", pattern(`\w+://\S+|<a?:\w+:\d+>`), " @ "},                                                 // A link, or a server's own emoji.
	{"{", pattern(`[{,] ?"[^",]{1,8}":`), " = "},                                                    // A key, such as "x".
	{"[", pattern(`\x1b\[[\d;]*m|("), *(\])`), "$1$2"},                                              // A terminal's colour, or the comma that ends a list.
	{"#", pattern(`^ *#([^# ]{3}|[^#]{5,7})# *$`), "|$1|"},                                          // A frame of hashes.
	{">#/+[-;", pattern(`^( *(>+|-#|//|;;|--|\+|<\w\w+>|\[\d+:[\d:]+\]) )*( *#+ ([^#]*)$)?`), "$4"}, // A quote or a comment.
	{"|", pattern(`^([^|]*?\|?)\|?([^|]+)\|\|([^|]+)\|\|([^|]+)(\|?)\|? *$`), "$1$2|$3|$4$5"},       // Double pipes.
	{"-", pattern(`^([\w.]{3})-([\w.]{3})-([\w.]{3})$`), "$1/$2/$3"},                                // Dashes between rows.
}

// fold rewrites every way of drawing a square or a frame as one byte. It keeps
// the spacing, which may say where a blank is.
func fold(text string) string {
	if strings.Contains(text, `"`) {
		text = unquote(text)
	}
	text = respell.Replace(strings.Map(foldRune, norm.NFKC.String(text)))
	for _, r := range rewrites {
		if strings.ContainsAny(text, r.hint) {
			text = r.find().ReplaceAllString(text, r.replace)
		}
	}
	return text
}

// unquote lets a parser undo the quoting of JSON, or of a CSV record with a whole board in one field.
func unquote(text string) string {
	if value := any(nil); json.Unmarshal([]byte(text), &value) == nil {
		plain, _ := json.Marshal(value) // It has just been parsed.
		return string(plain)
	} else if fields := (table{separator: ','}).split(text); slices.ContainsFunc(fields, func(f string) bool { return strings.Count(f, ",") == 8 && !has(f, number) }) {
		return "[" + strings.Join(fields, "] = [") + "]"
	}
	return text
}

func foldRune(r rune) rune {
	switch {
	case r < '\t':
		return unicode.ReplacementChar
	case '─' <= r && r <= '╿' && !strings.ContainsRune("│┃║┆┊╳", r):
		return '+'
	case r > unicode.MaxASCII && unicode.In(r, unicode.Variation_Selector, unicode.Cf, unicode.Me): // Invisible, or a keycap's frame.
		return -1
	}
	return r
}
