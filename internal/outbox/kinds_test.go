package outbox

import (
	"os"
	"regexp"
	"testing"

	"tictactoe/internal/model"
)

func TestEveryKindOfJobHasAWholeRow(t *testing.T) {
	source, err := os.ReadFile("../model/job.go")
	if err != nil {
		t.Fatal(err)
	}
	declared := regexp.MustCompile(`JobKind += "(.*?)"`).FindAllSubmatch(source, -1)
	if len(declared) != len(kinds) {
		t.Errorf("%d kinds are declared, and %d have a row", len(declared), len(kinds))
	}
	for _, name := range declared {
		k := kinds[model.JobKind(name[1])]
		if k.load.IsZero() || k.render == nil && k.send == nil {
			t.Errorf("the row of %q needs load, and render or send", name[1])
		}
	}
}
