package report

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
)

// formulaStart finds where a spreadsheet could begin a formula: at the start of
// a name, or after a semicolon, at which many locales split the cells.
var formulaStart = regexp.MustCompile(`(^|;)([\pZ"]*[-=+@－＝＋＠])`)

// CSV returns the standings, safe to open in a spreadsheet.
func (e Event) CSV() []byte {
	rows := [][]string{{
		"rank", "name", "seed", "points", "wins", "draws", "losses", "buchholz", "sonneborn_berger",
		"byes", "forfeit_wins", "forfeit_losses", "withdrawn", "round_reached",
	}}
	for _, s := range e.Table {
		rows = append(rows, []string{
			blankIfZero(s.Rank), formulaStart.ReplaceAllString(e.nameOf(s.Player), "$1'$2"), strconv.Itoa(s.Seed),
			s.Points.String(), strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses),
			s.Buchholz.String(), s.SonnebornBerger.String(),
			strconv.Itoa(s.Byes), strconv.Itoa(s.ForfeitWins), strconv.Itoa(s.ForfeitLosses),
			strconv.FormatBool(s.Withdrawn), blankIfZero(s.Reached),
		})
	}

	file := bytes.NewBufferString("\ufeff") // Without the mark, Excel does not take the file for UTF-8.
	w := csv.NewWriter(file)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // Writing to memory cannot fail.
	return file.Bytes()
}

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
