package notation

import (
	"cmp"
	"slices"
	"strings"
)

// A layout says how the squares of a row, or the squares or rows of a one-line
// board, are written. It accounts for every character of a text, or declines it.
type layout struct {
	open, between, end string

	// With a stride, three squares stand that far apart about the middle of a
	// frame of any kind, so that a space in the right place is a blank.
	stride int
}

var layouts = []layout{
	{}, {between: " "}, {open: ";", between: " "}, {between: "-"}, {between: "/"}, {between: "&"},
	{between: ","}, {between: ",", end: ","}, {open: ",", between: ","},
	{between: ";"}, {between: ";", end: ";"}, {open: ";", between: ";"},
	{between: "\t"}, {between: "\t", end: "\t"}, {open: "\t", between: "\t"},
	{between: "|"}, {between: "|", end: "|"}, {open: "|", between: "|"},
	{open: "|", between: "|", end: "|"}, {between: "||"}, {open: "|", between: "||", end: "|"}, {open: "||", between: "||", end: "||"},
	{open: "|", end: "|"}, {open: "|", between: " ", end: "|"},
	{stride: 1}, {stride: 2}, {stride: 3}, {stride: 4},
}

// split returns the parts of a text, or none if it is not in this layout.
func (l layout) split(text string) []string {
	if l.between != "\t" {
		text = strings.TrimSpace(text)
	}
	text, opened := strings.CutPrefix(text, l.open)
	text, ended := strings.CutSuffix(text, l.end)
	switch {
	case l.stride > 0:
		return byPosition(text, l.stride)
	case !opened, !ended, strings.Count(text, l.between) < 2, l.open != "" && l.between == " " && strings.Contains(text, l.open):
		return nil
	case l.between == " ":
		return slices.DeleteFunc(cut(text, " "), func(part string) bool { return part == "" })
	case l.between == "":
		text = strings.Trim(text, " ")
	}
	parts := cut(text, l.between)
	if (l.between == "" || l.between == "-") && slices.ContainsFunc(parts, isBlank) || l.between == "-" && len(text) == 5 && has(text, star) {
		return nil // Nothing holds a blank in place, and "*-X-*" is in italics.
	}
	return parts
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func byPosition(text string, stride int) []string {
	middle := len(text) / 2
	if len(text)%2 == 0 || middle <= stride || (text[0] != '|' || text[2*middle] != '|') && enclosed(text) != len(text) {
		return nil
	}
	parts := []string{text[middle-stride:][:1], text[middle:][:1], text[middle+stride:][:1]}
	if strings.Count(text, " ")-strings.Count(strings.Join(parts, ""), " ") != len(text)-5 { // All else must be spaces.
		return nil
	}
	return parts
}

// cut is strings.Split, but leaves whatever is in quotes or brackets whole.
func cut(text, between string) []string {
	parts := make([]string, 0, 9)
	for i := 0; i < len(text); {
		if (i > 0 || between != "") && strings.HasPrefix(text[i:], between) {
			parts, text, i = append(parts, text[:i]), text[i+len(between):], 0
		} else {
			i += max(1, enclosed(text[i:]))
		}
	}
	return append(parts, text)
}

// enclosed returns the length of the quotes or brackets that start a text, if any do.
func enclosed(text string) int {
	if rest, quoted := strings.CutPrefix(text, `"`); quoted && strings.Contains(rest, `"`) {
		return strings.Index(rest, `"`) + 2
	}
	for i, depth := 0, 0; i < min(len(text), 200); i++ {
		if depth += nesting[text[i]]; depth <= 0 {
			return (i + 1) * min(i, 1)
		}
	}
	return 0
}

var nesting = [256]int{'[': 1, '(': 1, '{': 1, ']': -1, ')': -1, '}': -1}

// unwrapped returns a text, and what is inside each layer of quotes or brackets around it.
func unwrapped(text string) []string {
	layers := []string{text}
	for text = strings.Trim(text, " \t"); text != "" && enclosed(text) == len(text) && len(layers) < 4; text = strings.Trim(text, " \t") {
		if text = text[1 : len(text)-1]; strings.ContainsAny(text, `"[(`) { // In a list of such things, a last comma parts nothing.
			text = strings.TrimSuffix(strings.TrimRight(text, " "), ",")
		}
		layers = append(layers, text)
	}
	return layers
}

// squares reads n parts that are each a sign or a blank, with a space for a blank, or gives nothing.
func (l layout) squares(parts []string, n int) string {
	if len(parts) != n {
		return ""
	}
	squares := make([]byte, n)
	for i, part := range parts {
		if len(part) != 1 {
			layers := unwrapped(part)
			part = cmp.Or(strings.Trim(layers[len(layers)-1], " "), " ")
		}
		if l.between == "|" && len(part) > 2 && part[0] == '_' && part[len(part)-1] == '_' { // As in "_X_|___|_O_".
			part = cmp.Or(strings.Trim(part, "_"), "_")
		}
		if squares[i] = part[0]; part == "-1" { // A numeric code, which interpret refuses.
			squares[i] = '1'
		} else if len(part) > 1 || classes[squares[i]]&(sign|blank) == 0 {
			return ""
		}
	}
	return string(squares)
}
