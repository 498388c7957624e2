package notation

import "strings"

// pictures show where the squares stand inside a frame, brackets or quotes.
// A new layout of this kind is one more picture.
var pictures = []string{
	"?", "???", " ??? ",
	"? ? ?", "? ? ? ", " ? ? ?", " ? ? ? ", "  ? ? ?  ",
	"?  ?  ?", " ?  ?  ? ", "  ?  ?  ?  ", "?   ?   ?", " ?   ?   ? ", "  ?   ?   ?  ",
	"?????????", "???/???/???", // Only in quotes.
}

// In "_X_|___|_O_" the underscores draw the rule below a row.
var underlined = pattern(`^ *(\|?)_(.)_\|_(.)_\|_(.)_(\|?) *$`)

// ways returns all that the layouts make of a text that has no words. A space is
// a square only where separators, a frame or quotes hold it in place.
func ways(text string) (all []way) {
	if inner := strings.Trim(text, " \t"); !strings.Contains(inner, "\t") && max(count(inner, sign), count(inner, separator)) > 1 {
		text = inner // Any tabs only indent it.
	}
	if w, ok := measure(text); ok {
		all = append(all, w)
	}
	if strings.Contains(text, "_|_") && underlined().MatchString(text) {
		return append(all, ways(underlined().ReplaceAllString(text, "$1$2|$3|$4$5"))...)
	}
	if count(text, sign) < 9 {
		all = append(append(all, separated(text)...), framed(text)...)
	}
	return all
}

// separated finds the blanks between separators. One at either end of the text
// may have a blank outside it, or be part of a frame.
func separated(text string) (all []way) {
	var filled []byte
	var previous class
	for i := range len(text) {
		c := classes[text[i]]
		if previous&(separator|opening) != 0 && c&(separator|closing) != 0 {
			filled = append(filled, blankSign...)
		}
		if filled = append(filled, text[i]); c != space {
			previous = c
		}
	}
	inner := strings.Trim(text, ` "~>`)
	opens, ends := strings.IndexFunc(inner, separator.holds) == 0, previous == separator && !has(text, opening)
	for _, edge := range [][2]string{{"", ""}, {blankSign, ""}, {"", blankSign}, {blankSign, blankSign}} {
		first, last := edge[0] != "", edge[1] != ""
		if first && !opens || last && !ends || first && last && isFrame(inner) {
			continue
		}
		// In "[1,] X O" the comma parts no squares.
		if w, ok := measure(edge[0] + string(filled) + edge[1]); ok && has(w.squares, blank) && (w.between != " " || w.isBoard() || !has(text, separator)) {
			w.first, w.last = first, last
			all = append(all, w)
		}
	}
	return all
}

// isFrame reports whether the pipes at both ends of a text hold more than a middle square.
func isFrame(text string) bool {
	offCentre := 2*strings.IndexFunc(text, sign.holds) + 1 - len(text)
	return text[0] == '|' && (strings.Count(text, "|") > 3 || has(text, sign) && max(offCentre, -offCentre) > 1)
}

var closers = [256]byte{'"': '"', '|': '|', '[': ']', '(': ')', '{': '}'}

// framed finds the blanks by their places in each picture.
func framed(text string) (all []way) {
	for _, picture := range pictures {
		filled, squares, size := text, 0, strings.Count(picture, "?")
		for start, end := 1, len(picture)+1; end < len(text); start, end = start+1, end+1 {
			if closers[text[start-1]] != text[end] || size == 9 && text[end] != '"' {
				continue
			} else if inside, ok := fill(text[start:end], picture); ok {
				filled, squares = filled[:start]+inside+filled[end:], squares+size
				start, end = end+1, end+len(picture)+1
			}
		}
		if w, ok := measure(filled); ok && len(w.squares) == squares {
			w.layout = layout{picture: picture}
			all = append(all, w)
		}
	}
	return all
}

// fill gives each blank in a text its sign, if the text fits a picture.
func fill(text, picture string) (string, bool) {
	filled := []byte(text)
	for i, char := range filled {
		if picture[i] == '?' && char == ' ' {
			filled[i] = blankSign[0]
		} else if picture[i] != char && (picture[i] != '?' || classes[char]&sign == 0) {
			return "", false
		}
	}
	return string(filled), true
}
