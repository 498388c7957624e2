package report_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tictactoe/game/tournament"
)

func TestStandingsCSV(t *testing.T) {
	v := newEvening(t, tournament.Knockout, 0, 3)
	v.Names[bob] = `Bob "Ö", Jr`
	v.do(v.rules().Start(nil))
	v.do(v.rules().Leave(cat))
	v.drawOut()
	want := "\ufeffrank,name,seed,points,wins,draws,losses,buchholz,sonneborn_berger,byes,forfeit_wins,forfeit_losses,withdrawn,round_reached\r\n" +
		"1,Ann,1,2,1,0,0,1,1,1,0,0,false,3\r\n" +
		`2,"Bob ""Ö"", Jr",2,1,1,0,1,2,0,0,1,0,false,2` + "\r\n" +
		"3,Cat,3,0,0,0,1,1,0,0,0,1,true,1\r\n"
	if diff := cmp.Diff(want, v.sheet()); diff != "" {
		t.Error(diff)
	}
}

func TestNoNameIsAFormula(t *testing.T) {
	v := newEvening(t, tournament.Swiss, 0, 1)
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "＝1": "'＝1", "  =1": "'  =1",
		"\t=1": "\ufffd=1", "a\r\n=1": "a\ufffd\ufffd=1", `a;=1;"+1`: `a;'=1;'"+1`, "Mary-Ann": "Mary-Ann",
	} {
		v.Names[ann] = name
		rows, err := csv.NewReader(strings.NewReader(v.sheet())).ReadAll()
		if err != nil || rows[1][1] != want {
			t.Errorf("%q: got %q, %v, want %q", name, rows, err, want)
		}
	}
}
