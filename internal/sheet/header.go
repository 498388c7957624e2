package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tictactoe/game/notation"
	"tictactoe/internal/model"
)

const (
	maxHeading       = 60 // Bytes.
	maxWinnerColumns = 4
)

// A header says which columns hold what.
type header struct {
	x, o      int
	board     []int // None, one, three or nine, in reading order.
	winners   []int
	rounds    []int
	cells     []string
	takenForX string
}

// A layout is the headings of columns that go together, as [heading] writes them.
type layout []string

// layouts makes one from each of the patterns, in which # is each of the parts in turn.
func layouts(patterns, parts string) (all []layout) {
	for pattern := range strings.FieldsSeq(patterns) {
		var l layout
		for part := range strings.FieldsSeq(parts) {
			l = append(l, strings.ReplaceAll(pattern, "#", part))
		}
		all = append(all, l)
	}
	return all
}

const (
	playerWords = "player# #player name# #name spieler# #spieler spielerin# jugador# jugadora# nombre# jogador# jogadora# nome#"
	rowWords    = "row# #row r# line# boardrow# zeile# #zeile reihe# #reihe fila# linea# linha#"
	squareWords = "# square# #square cell# sq# s# c# v# pos# position# field# feld# casilla# celda# casa#"
)

// The headings in use, in English and in the catalogues' other languages. Of
// each list, the first group that a row has is the one that counts: beside
// three rows, "Board" is the number of the table at which they played.
var (
	sideHeadings = [][]layout{
		slices.Concat(
			layouts("# plays# whoplayed# as# player#name #playername nameof# "+playerWords, "x o"),
			layouts("#", "crosses noughts"), layouts("#", "cross nought"), layouts("#", "cross circle"),
			layouts("#", "kreuz kreis"), layouts("#", "cruces circulos"), layouts("#", "xis bola"),
		),
		slices.Concat( // These name no side.
			layouts("p# player#name "+playerWords, "1 2"), layouts(playerWords, "a b"), layouts("player#", "one two"),
			layouts("# #player", "first second"), layouts("#", "home away"), layouts("#", "white black"), layouts("#", "player opponent"),
		),
	}
	boardHeadings = [][]layout{
		squareLayouts(),
		slices.Concat(
			layouts(rowWords, "1 2 3"), layouts(rowWords, "0 1 2"), layouts(rowWords, "top middle bottom"), layouts("#row", "first second third"),
			layouts("#", "top middle bottom"), layouts("#", "oben mitte unten"), layouts("#", "arriba medio abajo"), layouts("#", "cima meio baixo"),
		),
		layouts("finalboard finalposition endposition endstellung tablerofinal tabuleirofinal posicionfinal posicaofinal", "#"),
		layouts("board gameboard boardstate brett spielbrett spielfeld tablero tabuleiro", "#"),
		layouts("grid position squares stellung posicion posicao", "#"),
	}
	// These two have the headings of a printed round in every language.
	winnerHeadings = headings(`winner wonby whowon result outcome verdict sieger gewinner ergebnis ganador resultado vencedor
		vainqueur gagnant pemenang vincitore winnaar zwycięzca победитель переможець kazanan người-thắng 勝者 승자 胜者`)
	roundHeadings = headings("round runde ronda ronde rodada babak turno runda тур tur vòng 回戦 라운드 轮次")
)

// headings returns each of the words as [heading] writes it.
func headings(words string) (all []string) {
	for word := range strings.FieldsSeq(words) {
		all = append(all, heading(word))
	}
	return all
}

func squareLayouts() (all []layout) {
	for _, names := range notation.ColumnNames() {
		all = append(all, layouts(squareWords, names)...)
	}
	return all
}

// heading keeps a cell's letters and digits, in lower case and without accents.
func heading(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(cell))
}

func columnsByHeading(cells []string) map[string][]int {
	columns := map[string][]int{}
	for n, cell := range cells {
		if filled(cell) && len(cell) <= maxHeading {
			name := heading(cell)
			columns[name] = append(columns[name], n)
		}
	}
	return columns
}

func namesPlayers(cells []string) bool {
	sides, _, _ := locate(sideHeadings, columnsByHeading(cells))
	return sides != nil
}

// findHeader returns nil unless the cells name two players, and a board or a winner.
func findHeader(cells []string) (*header, error) {
	columns := columnsByHeading(cells)
	sides, group, sideTwice := locate(sideHeadings, columns)
	if sides == nil {
		return nil, nil
	}
	board, _, boardTwice := locate(boardHeadings, columns)
	h := &header{x: sides[0], o: sides[1], board: board, cells: slices.Clone(cells)}
	if group > 0 {
		h.takenForX = model.CleanText(cells[h.x])
	}
	for _, name := range winnerHeadings {
		h.winners = append(h.winners, columns[name]...)
	}
	for _, name := range roundHeadings {
		h.rounds = append(h.rounds, columns[name]...)
	}
	if board == nil && h.winners == nil {
		return nil, nil
	}
	if twice := max(sideTwice, boardTwice); twice >= 0 {
		return nil, Error{Cause: TwoColumns, Text: cells[twice]}
	}
	if len(h.winners) > maxWinnerColumns {
		return nil, Error{Cause: TwoColumns, Text: cells[h.winners[maxWinnerColumns]]}
	}
	return h, nil
}

// next returns the header that a line makes, or nil: that of a new page or
// round, or this one with a second level that names the parts of its board.
func (h *header) next(l line) *header {
	next, _ := findHeader(l.cells)
	if next == nil && len(h.board) <= 1 && blank(l.cell(h.x)) {
		if both, _ := findHeader(overlay(h.cells, l.cells)); both != nil && len(both.board) > 1 {
			next = both
		}
	}
	if next != nil {
		next.takenForX = cmp.Or(next.takenForX, h.takenForX)
	}
	return next
}

// locate finds a layout's columns, in the first group that has one. If they
// could also be others, twice is one of those, and otherwise -1.
func locate(groups [][]layout, columns map[string][]int) (found []int, group, twice int) {
	twice = -1
	for group = range groups {
		for _, l := range groups[group] {
			if slices.ContainsFunc(l, func(name string) bool { return columns[name] == nil }) {
				continue
			}
			for n, name := range l {
				if len(found) == n {
					found = append(found, columns[name][0])
				}
				if last := slices.Max(columns[name]); last != found[n] {
					twice = last
				}
			}
		}
		if found != nil {
			break
		}
	}
	return found, group, twice
}
