//go:build unix

package commands

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/view"
)

func buildProgram(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "tictactoe")
	if output, err := exec.CommandContext(b.Context(), "go", "build", "-o", program, "../cmd/tictactoe").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return program
}

// visitTerminal runs the terminal's commands on what visitDiscord has stored. It leaves
// out run, demo and doctor, whose work is to talk to Discord or its stand-in.
func (t *tour) visitTerminal(program string) {
	folder := t.TempDir()
	record := t.exportedRecord()
	for name, data := range map[string][]byte{
		"boards.txt": t.boardFile(), "boards.png": t.twoBoards(), "sheet.csv": t.sheet(), record.Name: record.Data,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := func(step, input string, more ...string) {
		command := exec.CommandContext(t.Context(), program, append(strings.Fields(step), more...)...)
		command.Dir = folder
		command.Env = []string{"DATABASE_URL=" + t.address}
		command.Stdin = strings.NewReader(input)
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%s: %v: %.300s", step, err, output)
		}
		step = "tictactoe " + step
		t.times[step] = append(t.times[step], command.ProcessState.UserTime()+command.ProcessState.SystemTime())
	}
	run("judge XOX XOO OXX", "")
	run("batch boards.txt", "")
	run("batch boards.png", "")
	run("play", "A1\nA2\nB1\nB2\nC1\n")
	run("analyse B2", "")
	run("standings sheet.csv", "")
	run("verify", "", record.Name)
	run("forget", "", "100000000000000001")
	if t.onPostgres() {
		return
	}
	run("backup copy.db", "")
	if os.Getenv("TEST_DATABASE_URL") != "" {
		t.rig.closeStore() // Transfer refuses a database that is in use.
		run("transfer", "", storetest.Postgres(t))
	}
}

func (t *tour) exportedRecord() discord.File {
	record, err := t.rig.host.Events.Record(t.Context(), host.Call{Guild: 1}, host.EventRef{Name: "Club"})
	if err != nil {
		t.Fatal(err)
	}
	m, err := view.In("en").Export(record)
	if err != nil {
		t.Fatal(err)
	}
	return m.Files[1]
}
