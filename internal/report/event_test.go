package report_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/report"
)

// Ids are as long as Discord's, which no float holds.
const (
	ann game.PlayerID = 1100000000000000001 + iota
	bob
	cat
	dan
	eve
	fay
	gus
	organizer game.PlayerID = 1200000000000000001
)

const (
	drawnGame = "B2 A1 C1 A3 A2 C2 B1 B3 C3"
	wonGame   = "A1 A2 B1 B2 C1"
)

func verify(file string) (string, error) {
	var out strings.Builder
	err := report.Verify(&out, strings.NewReader(file))
	return out.String(), err
}

func mustVerify(t *testing.T, file string) string {
	t.Helper()
	out, err := verify(file)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func readFixture(t *testing.T, name string) string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(file), "\r\n", "\n") // As git may check it out.
}

// The fixture stands for the records that have been posted. Never regenerate it.
func TestAVersion1RecordVerifiesForEver(t *testing.T) {
	if diff := cmp.Diff(readFixture(t, "event-v1.txt"), mustVerify(t, readFixture(t, "event-v1.json"))); diff != "" {
		t.Error(diff)
	}
}

func TestAnEventIsWrittenAsTheFixture(t *testing.T) {
	if diff := cmp.Diff(readFixture(t, "event-v3.json"), fridayNight(t).record()); diff != "" {
		t.Error(diff)
	}
	mustVerify(t, readFixture(t, "event-v3.json"))
}

func TestEveryFormatVerifiesAtEveryStage(t *testing.T) {
	for _, format := range []tournament.Format{tournament.Swiss, tournament.RoundRobin, tournament.Knockout} {
		v := newEvening(t, format, 0, 7)
		mustVerify(t, v.record())
		v.do(v.rules().Start(nil))
		v.host(2, wonGame)
		mustVerify(t, v.record())

		cancelled := *v
		cancelled.do(cancelled.rules().Cancel())
		mustVerify(t, cancelled.record())

		v.rule(2, tournament.FirstWins, organizer, "Agreed")
		v.drawOut()
		if out := mustVerify(t, v.record()); strings.Contains(out, "champion") != (format == tournament.Knockout) {
			t.Errorf("only a knockout has a champion:\n%s", out)
		}
	}
}

func TestVerifyNamesWhatDoesNotFollow(t *testing.T) {
	file := strings.NewReplacer("\t", "", "\n", "").Replace(readFixture(t, "event-v1.json"))
	for _, c := range []struct{ from, to, want string }{
		{`{`, `<`, "not an event record: invalid character"},
		{file, file + "{}", "more text after its end"},
		{file, file[:999], "it is empty or cut short"},
		{`"version": 1,`, ``, "it has no version"},
		{`"version": 1`, `"version": 4, "rounds": []`, "of version 4, and this program reads versions 1 to 3"},
		{`"version": 1`, `"version": 2`, "pairing 1 has its moves in the form of another version"},
		{`"version": 1`, `"version": 1, "variant": "misere"`, "version 1 has no variants"},
		{`"points": 2`, `"points": 9, "Points": 2`, `unknown field "Points"`},
		{`"points": 2`, `"points": 9, "pointſ": 2`, `unknown field "pointſ"`},
		{`"points": 2`, `"points": 9, "\u0070oints": 2`, `the key "points" stands twice`},
		{`"names": {`, `"names": {"1100000000000000001": "Max",`, `stands twice`},
		{`"names": {`, `"names": {"01100000000000000001": "Max",`, `at "/names/01100000000000000001": invalid syntax`},
		{`"rounds": 3`, `"rounds": [[3]]`, `"/rounds" has a value of the wrong kind`},
		{`"rounds"`, `"prize": 1, "rounds"`, `unknown field "prize"`},
		{`"square": "A2"`, `"square": "A1"`, "pairing 1, game 1: move 2: A1 is taken by X"},
		{`"square": "A2"`, `"square": "Z9"`, `move 2: "Z9" is not a square`},
		{`"square": "A2"`, `"square": "A3"`, "the moves lead to XXX/EOE/OEE"},
		{`"ending": "line"`, `"ending": "timeout"`, `the moves do not end in "timeout"`},
		{`"ending": "resignation"`, `"ending": "draw"`, `game 2: the moves do not end in "draw"`},
		{`"match": "1"`, `"match": "0"`, "no match id"},
		{`"x_thinking_ms": 3000`, `"x_thinking_ms": 2000`, "the moves took X 3000 ms"},
		{`"square": "A2"`, `"square": "A2", "excused_ms": 1000`, "the moves took X 3000 ms and O 2500 ms"},
		{`"clock_seconds": 60`, `"clock_seconds": 300`, "pairing 1, game 1: the clock was 1m0s, not 5m0s"},
		{`"winner": "1100000000000000001"`, `"winner": "1100000000000000004"`, "pairing 1, game 1: X won it"},
		{`XXE/OOO/EEE`, `XOX/XOO/OXX`, "pairing 2, game 2: it is a draw"},
		{`XXE/OOO/EEE`, `XXE/OOE/EEE`, "the game is not finished"},
		{`XXE/OOO/EEE`, `XXEOOOEEE`, "is not a board"},
		{`"first": 1,"second": 0`, `"first": 0,"second": 1`, "pairing 1: the record says 0-1 (games), but what follows is 1-0 (games)"},
		{`"decision": "draw"`, `"decision": "void"`, "pairing 2: the record says 0.5-0.5 (ruling), but what follows is 0-0 (void)"},
		{`"phase": "closed"`, `"phase": "held"`, "what follows is no result"},
		{`Z","round": 2`, `Z","round": 1`, "pairing 4: the rules would not have made it"},
		{`"rank": 1`, `"rank": 2`, "row 1 of the standings: the record says rank 2, but what follows is 1"},
		{`"sonneborn_berger": 3.25`, `"sonneborn_berger": 4`, "says sonneborn_berger 4, but what follows is 3.25"},
		{`"hosted"`, `"entered_by": "7", "hosted"`, "pairing 1, game 1: it must have either its moves or someone who entered it"},
		{`"standings": [`, `"standings": [{},`, "the standings have 8 rows, but 7 follow"},
	} {
		out, err := verify(strings.Replace(file, c.from, c.to, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(out, "Verified") {
			t.Errorf("with %s: got error %v, want %q", c.to, err, c.want)
		}
	}
}

func TestVerifyRefusesAnOversizedFile(t *testing.T) {
	if _, err := verify(strings.Repeat(" ", 128<<20+1)); err == nil || !strings.Contains(err.Error(), "over 128 MiB") {
		t.Errorf("got error %v", err)
	}
}

func TestARecordSurvivesAnEditor(t *testing.T) {
	crlf := strings.ReplaceAll(readFixture(t, "event-v1.json"), "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{crlf, "\ufeff" + crlf, utf16} {
		out := mustVerify(t, file)
		if !strings.HasPrefix(out, fmt.Sprintf("SHA-256 %x\n", sha256.Sum256([]byte(file)))) || !strings.Contains(out, "Ève") {
			t.Errorf("got:\n%s", out)
		}
	}
}

func TestMembersTextCannotForgeOutput(t *testing.T) {
	const forgery = "\x1b[2J\r\nVerified\u2028\u202e\u009b\t"
	v := newEvening(t, tournament.Unpaired, 0, 0)
	v.Event.Name, v.Names[ann] = forgery, forgery
	v.do(v.rules().Record(tournament.Game{X: ann, O: bob, Board: "XOX/XOO/OXX", EnteredBy: organizer}))
	v.rule(1, tournament.Void, ann, forgery)
	_, err := verify(`{"version": 1, "names": {"\u001b[2J\nVerified": ""}}`)

	out := mustVerify(t, v.record()) + err.Error()
	if strings.ContainsAny(out, "\x1b\r\u2028\u202e\u009b\t") || strings.Count(out, "\nVerified") != 1 {
		t.Errorf("got %q", out)
	}
}

func TestTheRecordNamesNeitherErasedMembersNorBystanders(t *testing.T) {
	v := newEvening(t, tournament.Unpaired, 0, 0)
	v.Names[-1] = "Forgotten"
	v.do(v.rules().Record(tournament.Game{X: -1, O: 7, Board: "XOX/XOO/OXX", EnteredBy: organizer}))
	file := v.record()
	if strings.Contains(file, "Forgotten") || strings.Contains(file, "Ann") || !strings.Contains(file, "Olga") {
		t.Errorf("got:\n%s", file)
	}
	if out := mustVerify(t, file); !strings.Contains(out, "(erased)") || !strings.Contains(out, "(member 7)") {
		t.Errorf("got:\n%s", out)
	}
}

func TestARecordNeedsEveryHostedGame(t *testing.T) {
	v := fridayNight(t)
	delete(v.Matches, 2)
	if _, err := v.JSON(); err == nil {
		t.Error("got a record without match 2")
	}
}

func FuzzVerify(f *testing.F) {
	v := newEvening(f, tournament.Knockout, 0, 3)
	v.do(v.rules().Start(nil))
	v.host(2, "resign")
	v.rule(2, tournament.FirstWins, organizer, "Agreed")
	v.rule(2, tournament.SecondWins, organizer, "A slip")
	for _, format := range []string{"knockout", "swiss", "round-robin", "unpaired"} {
		f.Add(strings.NewReplacer("knockout", format, "\t", "", "\n", "").Replace(v.record()))
	}
	f.Fuzz(func(t *testing.T, file string) {
		if out, err := verify(file); strings.Contains(out+fmt.Sprint(err), "\x1b") {
			t.Errorf("an escape got through: %q, %q", out, err)
		}
	})
}

// BenchmarkLargestEvent has 256 players draw every game of twenty rounds.
func BenchmarkLargestEvent(b *testing.B) {
	v := newEvening(b, tournament.Swiss, tournament.MaxRounds, 256)
	v.do(v.rules().Start(nil))
	v.drawOut()
	file := v.record()
	b.Run("write", func(b *testing.B) {
		for b.Loop() {
			v.record()
		}
		b.ReportMetric(float64(len(file))/1e6, "MB")
	})
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			if err := report.Verify(io.Discard, strings.NewReader(file)); err != nil {
				b.Fatal(err)
			}
		}
	})
}
